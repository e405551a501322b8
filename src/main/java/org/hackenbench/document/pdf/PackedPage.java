package org.hackenbench.document.pdf;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** A drawn page as runs of one colour. A slide takes about a fiftieth of its pixels' room so. */
final class PackedPage {
    private final int width;
    private final int height;
    /** Each run's colour, and then where it ends. */
    private final int[] runs;

    PackedPage(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        int[] pixels = pixels(image);
        IntList found = new IntArrayList();
        for (int end = 1; end <= pixels.length; end++) {
            if (end == pixels.length || pixels[end] != pixels[end - 1]) {
                found.add(pixels[end - 1]);
                found.add(end);
            }
        }
        runs = found.toIntArray();
    }

    int byteCount() {
        return runs.length * Integer.BYTES;
    }

    BufferedImage unpacked() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = pixels(image);
        for (int run = 0; run < runs.length; run += 2) {
            Arrays.fill(pixels, run == 0 ? 0 : runs[run - 1], runs[run + 1], runs[run]);
        }
        return image;
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
