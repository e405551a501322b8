/** The table: the parts side by side, and the gestures that draw and play them. */
@NullMarked
package org.hackenbench.ui.table;

import org.jspecify.annotations.NullMarked;
