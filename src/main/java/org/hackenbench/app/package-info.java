/** The entry point, and the one list of rulesets. */
@NullMarked
package org.hackenbench.app;

import org.jspecify.annotations.NullMarked;
