/** Nim with heaps of any size. */
@NullMarked
package org.hackenbench.rules.nim;

import org.jspecify.annotations.NullMarked;
