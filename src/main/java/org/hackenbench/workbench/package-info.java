/** What the window and the command line share: expressions, lectures, their history, play and analysis. */
@NullMarked
package org.hackenbench.workbench;

import org.jspecify.annotations.NullMarked;
