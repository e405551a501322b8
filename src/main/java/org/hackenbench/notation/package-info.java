/** The one notation of the formula bar, the command line and files: text to syntax trees, and values to text. */
@NullMarked
package org.hackenbench.notation;

import org.jspecify.annotations.NullMarked;
