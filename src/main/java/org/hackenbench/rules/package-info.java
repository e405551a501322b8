/** What every ruleset offers: positions, moves, drawings and their editors. Also sums and typed games. */
@NullMarked
package org.hackenbench.rules;

import org.jspecify.annotations.NullMarked;
