/** Domineering: Left places dominoes upright, and Right lays them flat. */
@NullMarked
package org.hackenbench.games.domineering;

import org.jspecify.annotations.NullMarked;
