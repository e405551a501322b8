/** The pane that orders games. */
@NullMarked
package org.hackenbench.ui.hasse;

import org.jspecify.annotations.NullMarked;
