/** A whole lecture as files for the notes. */
@NullMarked
package org.hackenbench.workbench.handout;

import org.jspecify.annotations.NullMarked;
