/** What games of heaps share: their picture, their editor, and the handling of huge heaps. */
@NullMarked
package org.hackenbench.family.heap;

import org.jspecify.annotations.NullMarked;
