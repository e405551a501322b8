/** Subtraction games, octal games and Kayles. */
@NullMarked
package org.hackenbench.games.octal;

import org.jspecify.annotations.NullMarked;
