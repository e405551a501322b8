/** Games of heaps beyond Nim and the finite octal codes. */
@NullMarked
package org.hackenbench.games.heaps;

import org.jspecify.annotations.NullMarked;
