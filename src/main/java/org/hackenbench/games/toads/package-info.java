/** Toads and Frogs: two kinds of piece pass each other on a strip. */
@NullMarked
package org.hackenbench.games.toads;

import org.jspecify.annotations.NullMarked;
