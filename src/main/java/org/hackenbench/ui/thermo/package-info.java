/** The thermograph pane. */
@NullMarked
package org.hackenbench.ui.thermo;

import org.jspecify.annotations.NullMarked;
