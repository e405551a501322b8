/** Clobber: a stone takes the place of an enemy stone beside it. */
@NullMarked
package org.hackenbench.games.clobber;

import org.jspecify.annotations.NullMarked;
