/** Hasse diagrams, thermographs, game trees and number lines, as figures. */
@NullMarked
package org.hackenbench.diagram;

import org.jspecify.annotations.NullMarked;
