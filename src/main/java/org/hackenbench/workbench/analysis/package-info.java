/** What is known about the table, stage by stage. */
@NullMarked
package org.hackenbench.workbench.analysis;

import org.jspecify.annotations.NullMarked;
