/** Games that are played on the vertices of a drawn graph. */
@NullMarked
package org.hackenbench.family.vertex;

import org.jspecify.annotations.NullMarked;
