/** Playing a sum, against a person or the machine. */
@NullMarked
package org.hackenbench.workbench.play;

import org.jspecify.annotations.NullMarked;
