/** Hackenbush's own explanations: stalks, trees and fusion. */
@NullMarked
package org.hackenbench.games.hackenbush.explain;

import org.jspecify.annotations.NullMarked;
