/** Games whose positions are a few whole numbers, under a rule that says what those can become. */
@NullMarked
package org.hackenbench.family.rule;

import org.jspecify.annotations.NullMarked;
