/** Pictures as lists of shapes with roles, the themes that colour them, and the typesetting of their labels. */
@NullMarked
package org.hackenbench.figure;

import org.jspecify.annotations.NullMarked;
