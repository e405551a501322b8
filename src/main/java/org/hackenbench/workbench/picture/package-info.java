/** The table, the lattice and the thermograph of a scene, as figures for the screen and for export. */
@NullMarked
package org.hackenbench.workbench.picture;

import org.jspecify.annotations.NullMarked;
