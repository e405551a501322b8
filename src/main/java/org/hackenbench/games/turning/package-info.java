/** Coin-turning games on a row, and their tartan products. */
@NullMarked
package org.hackenbench.games.turning;

import org.jspecify.annotations.NullMarked;
