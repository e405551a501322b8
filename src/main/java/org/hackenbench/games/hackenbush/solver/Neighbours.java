package org.hackenbench.games.hackenbush.solver;

import java.util.function.IntToLongFunction;

/** Which edges meet which, for sets of edges that are the bits of a long. Those of eight edges are looked up at once. */
final class Neighbours {
    private static final int BYTE = 0xFF;
    private final long[] table;

    /** The function gives the neighbours of one edge. */
    Neighbours(int edges, IntToLongFunction ofEdge) {
        table = new long[((edges + Byte.SIZE - 1) / Byte.SIZE) << Byte.SIZE];
        for (int edge = 0; edge < edges; edge++) {
            int base = (edge / Byte.SIZE) << Byte.SIZE;
            int bit = 1 << (edge % Byte.SIZE);
            long own = ofEdge.applyAsLong(edge);
            for (int lower = 0; lower < bit; lower++) {
                table[base + bit + lower] = table[base + lower] | own;
            }
        }
    }

    /** Those among some edges that can be reached from a start. */
    long spread(long start, long edges) {
        long reached = start;
        for (long fresh = start; fresh != 0 && reached != edges; ) {
            long next = 0;
            for (int base = 0; fresh != 0; base += BYTE + 1, fresh >>>= Byte.SIZE) {
                next |= table[base + ((int) fresh & BYTE)];
            }
            fresh = next & edges & ~reached;
            reached |= fresh;
        }
        return reached;
    }
}
