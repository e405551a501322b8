/** The export dialog. */
@NullMarked
package org.hackenbench.ui.export;

import org.jspecify.annotations.NullMarked;
