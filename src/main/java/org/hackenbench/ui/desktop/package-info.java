/** What the window asks of the operating system, where JavaFX has no public way to ask. */
@NullMarked
package org.hackenbench.ui.desktop;

import org.jspecify.annotations.NullMarked;
