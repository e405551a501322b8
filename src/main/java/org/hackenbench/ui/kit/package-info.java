/** The widgets and shared settings that the panes are built from. */
@NullMarked
package org.hackenbench.ui.kit;

import org.jspecify.annotations.NullMarked;
