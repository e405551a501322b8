/** Exact short games: numbers, canonical values, forms, their order, their sums and their thermographs. */
@NullMarked
package org.hackenbench.value;

import org.jspecify.annotations.NullMarked;
