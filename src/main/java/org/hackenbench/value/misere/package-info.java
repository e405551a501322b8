/** Impartial games under misère play: their simplest forms, their genus, and what tells them apart. */
@NullMarked
package org.hackenbench.value.misere;

import org.jspecify.annotations.NullMarked;
