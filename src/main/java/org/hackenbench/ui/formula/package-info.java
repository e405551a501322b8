/** The formula bar. */
@NullMarked
package org.hackenbench.ui.formula;

import org.jspecify.annotations.NullMarked;
