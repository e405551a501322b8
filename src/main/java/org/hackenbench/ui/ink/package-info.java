/** Writing by hand over a pane or a slide. */
@NullMarked
package org.hackenbench.ui.ink;

import org.jspecify.annotations.NullMarked;
