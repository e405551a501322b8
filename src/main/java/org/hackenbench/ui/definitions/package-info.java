/** Where names and rules are written, and where a board game is defined by drawing a move. */
@NullMarked
package org.hackenbench.ui.definitions;

import org.jspecify.annotations.NullMarked;
