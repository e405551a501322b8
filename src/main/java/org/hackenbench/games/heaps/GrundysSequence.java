package org.hackenbench.games.heaps;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;

/**
 * The values of single heaps in Grundy's game, by the sparse space method. Values whose masked bits have even parity
 * are rare, and a common value is always a rare one plus a common one. So the splits with a rare heap rule out all the
 * common values that can be, and the others are tried only until each smaller rare value has been met.
 */
final class GrundysSequence {
    /** Any mask gives the right values. This one, from Winning Ways, leaves the fewest rare heaps. */
    private static final int MASK = 0x1FE;

    private static final int MOST_VALUE = 1 << 12;
    private static final boolean[] RARE = new boolean[MOST_VALUE];
    private static final Memo<Integer, GrundysSequence> KNOWN = new Memo<>((mask, sequence) -> 1 << 20);
    private final IntArrayList known = IntArrayList.of(0, 0, 0);
    private final IntArrayList rareHeaps = IntArrayList.of(1, 2);

    static {
        IntStream.range(0, MOST_VALUE).forEach(value -> RARE[value] = Integer.bitCount(value & MASK) % 2 == 0);
    }

    private GrundysSequence() {}

    static int at(int heap) {
        GrundysSequence sequence = KNOWN.get(MASK, any -> new GrundysSequence());
        int[] seen = new int[heap < sequence.size() ? 0 : MOST_VALUE];
        while (heap >= sequence.size()) {
            Budget.poll();
            sequence.extend(seen);
        }
        return sequence.get(heap);
    }

    private synchronized int size() {
        return known.size();
    }

    private synchronized int get(int heap) {
        return known.getInt(heap);
    }

    private synchronized void extend(int[] seen) {
        int heap = known.size();
        int[] values = known.elements();
        int[] rare = rareHeaps.elements();
        for (int i = rareHeaps.size() - 1; i >= 0; i--) {
            int part = rare[i];
            if (2 * part != heap) {
                seen[values[part] ^ values[heap - part]] = heap;
            }
        }
        int mex = 0;
        for (int part = 1; seen[mex] == heap || RARE[mex]; mex++) {
            for (; seen[mex] != heap && 2 * part < heap; part++) {
                seen[values[part] ^ values[heap - part]] = heap;
            }
            if (seen[mex] != heap) {
                break;
            }
        }
        known.add(mex);
        if (RARE[mex]) {
            rareHeaps.add(heap);
        }
    }
}
