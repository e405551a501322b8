/** Col, Snort, Node Kayles, and tokens on arrows. */
@NullMarked
package org.hackenbench.games.graphs;

import org.jspecify.annotations.NullMarked;
