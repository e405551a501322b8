/** Domineering: Left places dominoes upright, and Right lays them flat. */
@NullMarked
package org.hackenbench.rules.domineering;

import org.jspecify.annotations.NullMarked;
