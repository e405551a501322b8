/** Blue-red-green Hackenbush on any graph. */
@NullMarked
package org.hackenbench.rules.hackenbush;

import org.jspecify.annotations.NullMarked;
