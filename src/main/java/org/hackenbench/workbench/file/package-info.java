/** Lecture files, and reading and writing files safely. */
@NullMarked
package org.hackenbench.workbench.file;

import org.jspecify.annotations.NullMarked;
