package org.hackenbench.document.pdf;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.hackenbench.figure.Photo;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Raster;
import org.hackenbench.figure.Rect;

/**
 * One screen of a page: its slide, or its notes.
 *
 * @param index counted from 0
 * @param part in points from the top left of the page
 */
public record PdfPage(PdfFile file, int index, Rect part) implements Raster {
    private static final int LONGEST_SIDE = 5120;
    private static final int PRINTED_SIDE = 1920;

    /** Drawing a page can take half a second, so the last ones are kept. */
    private static final LoadingCache<Sized, PackedPage> DRAWN = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(96 << 20)
            .<Sized, PackedPage>weigher((sized, packed) -> packed.byteCount())
            .build(CacheLoader.from(sized -> new PackedPage(PagePainter.paint(sized.page, sized.side))));

    private record Sized(PdfPage page, int side) {}

    /** The other half of a page that has notes on a second screen. */
    public Optional<PdfPage> notes() {
        return file.sheet(index).notes().map(half -> new PdfPage(file, index, half));
    }

    public List<PageFigure> figures() {
        return file.sheet(index).figures();
    }

    /** Those of its slide, and never of its notes. The first call is slow. */
    public PageWords words() {
        return file.words(index);
    }

    /** Where it stands when it is as large as fits a room. */
    public Rect within(Rect room) {
        return Placement.fitting(part, room, Double.MAX_VALUE).apply(part);
    }

    /** It is drawn anew for each size, and so is sharp at any. */
    @Override
    public int sideFor(double screenPixels) {
        return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(screenPixels)));
    }

    @Override
    public BufferedImage pixels(int longest) {
        return DRAWN.getUnchecked(new Sized(this, sideFor(longest))).unpacked();
    }

    @Override
    public void prepare(int longest) {
        DRAWN.getUnchecked(new Sized(this, sideFor(longest)));
    }

    @Override
    public Photo printed(boolean grey) {
        return Photo.of(PagePainter.paint(this, PRINTED_SIDE)).printed(grey);
    }
}
