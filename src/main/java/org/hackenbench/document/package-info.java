/** What goes on paper: an article of sections, text and figures, and the sizes of those figures. */
@NullMarked
package org.hackenbench.document;

import org.jspecify.annotations.NullMarked;
