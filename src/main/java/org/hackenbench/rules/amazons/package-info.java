/** Amazons: a piece moves like a chess queen, and then shoots an arrow like one. */
@NullMarked
package org.hackenbench.rules.amazons;

import org.jspecify.annotations.NullMarked;
