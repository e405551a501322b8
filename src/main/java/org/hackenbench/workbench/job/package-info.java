/** Work in the background, where the latest request wins. */
@NullMarked
package org.hackenbench.workbench.job;

import org.jspecify.annotations.NullMarked;
