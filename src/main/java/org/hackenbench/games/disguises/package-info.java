/** Nim in disguise: coins on a strip, and on a staircase. */
@NullMarked
package org.hackenbench.games.disguises;

import org.jspecify.annotations.NullMarked;
