/** Amazons: a piece moves like a chess queen, and then shoots an arrow like one. */
@NullMarked
package org.hackenbench.games.amazons;

import org.jspecify.annotations.NullMarked;
