/** Games in which play need not end: who wins them, how they compare, and their simplest forms. */
@NullMarked
package org.hackenbench.value.loopy;

import org.jspecify.annotations.NullMarked;
