/** The list of moves, and the controls for play. */
@NullMarked
package org.hackenbench.ui.moves;

import org.jspecify.annotations.NullMarked;
