/** Where a student answers the question of a scene. */
@NullMarked
package org.hackenbench.ui.exercise;

import org.jspecify.annotations.NullMarked;
