/** What games on drawn graphs share: the graph, its automatic layout, its picture and its editor. */
@NullMarked
package org.hackenbench.family.graph;

import org.jspecify.annotations.NullMarked;
