/** Time and memory for long work: budgets, caches under one memory bound, and parallel search. It knows no games. */
@NullMarked
package org.hackenbench.compute;

import org.jspecify.annotations.NullMarked;
