/** The normal-play value of a Hackenbush position, block by block. */
@NullMarked
package org.hackenbench.games.hackenbush.solver;

import org.jspecify.annotations.NullMarked;
