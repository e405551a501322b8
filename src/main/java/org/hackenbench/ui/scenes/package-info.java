/** The strip of a lecture's scenes. */
@NullMarked
package org.hackenbench.ui.scenes;

import org.jspecify.annotations.NullMarked;
