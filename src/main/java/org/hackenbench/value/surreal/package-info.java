/** Surreal numbers and ordinals: their normal forms, their sign expansions, and the simplest number in a gap. It knows no games. */
@NullMarked
package org.hackenbench.value.surreal;

import org.jspecify.annotations.NullMarked;
