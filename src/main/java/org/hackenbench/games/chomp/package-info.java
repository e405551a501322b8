/** Chomp on any staircase. */
@NullMarked
package org.hackenbench.games.chomp;

import org.jspecify.annotations.NullMarked;
