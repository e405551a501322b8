/** Games whose positions are a few whole numbers, drawn as heaps, as cakes, as coins on a strip or as a queen. */
@NullMarked
package org.hackenbench.family.numbers;

import org.jspecify.annotations.NullMarked;
