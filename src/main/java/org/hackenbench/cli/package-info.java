/** The subcommands. They need no display. */
@NullMarked
package org.hackenbench.cli;

import org.jspecify.annotations.NullMarked;
