/** Figures as SVG, PDF, PNG or TikZ, and explanations as LaTeX. */
@NullMarked
package org.hackenbench.export;

import org.jspecify.annotations.NullMarked;
