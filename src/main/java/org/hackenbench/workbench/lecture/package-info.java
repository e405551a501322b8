/** Lectures and their scenes, as immutable values. */
@NullMarked
package org.hackenbench.workbench.lecture;

import org.jspecify.annotations.NullMarked;
