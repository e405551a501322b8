/** Nim with heaps of any size. */
@NullMarked
package org.hackenbench.games.nim;

import org.jspecify.annotations.NullMarked;
