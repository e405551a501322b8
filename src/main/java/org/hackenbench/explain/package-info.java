/** Explanations: steps with words, mathematics and a picture. Derivations and comparisons as such. */
@NullMarked
package org.hackenbench.explain;

import org.jspecify.annotations.NullMarked;
