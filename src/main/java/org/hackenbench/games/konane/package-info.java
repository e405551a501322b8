/** Konane. */
@NullMarked
package org.hackenbench.games.konane;

import org.jspecify.annotations.NullMarked;
