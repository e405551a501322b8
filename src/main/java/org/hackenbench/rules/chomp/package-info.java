/** Chomp on any staircase. */
@NullMarked
package org.hackenbench.rules.chomp;

import org.jspecify.annotations.NullMarked;
