/** Subtraction games, octal games and Kayles. */
@NullMarked
package org.hackenbench.rules.heap;

import org.jspecify.annotations.NullMarked;
