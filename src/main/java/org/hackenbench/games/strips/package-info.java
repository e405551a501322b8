/** Games on a strip: Toppling Dominoes, Push and Shove. */
@NullMarked
package org.hackenbench.games.strips;

import org.jspecify.annotations.NullMarked;
