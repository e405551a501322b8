/** Games that are joined by another sum than the usual one, as one position. */
@NullMarked
package org.hackenbench.family.compound;

import org.jspecify.annotations.NullMarked;
