/** The window: its layout, menus and bars. Each pane has a package of its own. */
@NullMarked
package org.hackenbench.ui;

import org.jspecify.annotations.NullMarked;
