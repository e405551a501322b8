/** The pane that names the current game's value. */
@NullMarked
package org.hackenbench.ui.value;

import org.jspecify.annotations.NullMarked;
