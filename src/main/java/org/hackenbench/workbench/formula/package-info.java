/** Turns expressions into positions and answers. */
@NullMarked
package org.hackenbench.workbench.formula;

import org.jspecify.annotations.NullMarked;
