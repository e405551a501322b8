/** Operators on games, the order of the games born by a day, and the steps that simplify a form. */
@NullMarked
package org.hackenbench.theory;

import org.jspecify.annotations.NullMarked;
