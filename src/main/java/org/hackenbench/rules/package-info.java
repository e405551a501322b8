/** The contracts of a ruleset: position, move, sum, drawing and editor. Nothing here finds a value. */
@NullMarked
package org.hackenbench.rules;

import org.jspecify.annotations.NullMarked;
