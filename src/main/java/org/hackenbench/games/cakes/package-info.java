/** Cutcake and Maundy Cake. */
@NullMarked
package org.hackenbench.games.cakes;

import org.jspecify.annotations.NullMarked;
