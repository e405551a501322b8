/** Blue-red-green Hackenbush on any graph. */
@NullMarked
package org.hackenbench.games.hackenbush;

import org.jspecify.annotations.NullMarked;
