/** What the rulesets that are played on squares have in common: the board, its editor and its solver. */
@NullMarked
package org.hackenbench.family.board;

import org.jspecify.annotations.NullMarked;
