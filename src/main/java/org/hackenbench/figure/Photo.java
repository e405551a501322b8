package org.hackenbench.figure;

import com.google.common.base.Preconditions;
import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import com.google.common.io.BaseEncoding;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A PNG or JPEG that is known to be whole. */
public final class Photo extends Attachment implements Raster {
    public static final int MOST_BYTES = 32 << 20;
    public static final int MOST_PIXELS = 64_000_000;

    /** In pixels, enough for a projector and for the width of a page. */
    public static final int KEPT_SIDE = 2560;

    static final String DAMAGED = "it is damaged or incomplete";

    private static final int LONGEST_SIDE = 30_000;
    private static final int SMALLEST_SIDE = 80;
    private static final int SMALL_PNG = 1 << 20;

    /** Those in use, so that reading a saved lecture back decodes nothing. */
    private static final Cache<HashCode, Photo> KNOWN =
            CacheBuilder.newBuilder().weakValues().build();

    private final Format format;
    private final JpegHeader header;
    private final Dimension stored;
    private final Supplier<Photo> plain = Suppliers.memoize(this::madePlain);
    private final Supplier<Photo> grey = Suppliers.memoize(this::madeGrey);

    /** How a picture is encoded. */
    public enum Format {
        PNG,
        JPEG;

        private static Format of(byte[] bytes) {
            String start = BaseEncoding.base16().encode(bytes, 0, Math.min(4, bytes.length));
            Preconditions.checkArgument(start.equals("89504E47") || start.startsWith("FFD8FF"), "it is no PNG or JPEG");
            return start.startsWith("FF") ? JPEG : PNG;
        }
    }

    private Photo(byte[] bytes, HashCode hash) {
        super(bytes, hash);
        format = Format.of(bytes);
        stored = Pixels.read(bytes, format, reader -> new Dimension(reader.getWidth(0), reader.getHeight(0)));
        requireWithinLimits(stored.width, stored.height);
        Preconditions.checkArgument(format == Format.JPEG || PngChunks.areWhole(bytes), DAMAGED);
        header = format == Format.JPEG ? JpegHeader.of(bytes) : new JpegHeader(1, true);
    }

    /** Throws {@link IllegalArgumentException} with the cause. Nothing is decoded until the limits are known to hold. */
    public static Photo read(byte[] bytes) {
        Preconditions.checkArgument(bytes.length <= MOST_BYTES, "it is past the limit of %s MB", MOST_BYTES >> 20);
        HashCode hash = hashOf(bytes);
        Photo photo = KNOWN.getIfPresent(hash);
        if (photo == null) {
            photo = new Photo(bytes.clone(), hash);
            Pixels.read(photo.bytes, photo.format, reader -> Pixels.sampled(reader, 64));
            KNOWN.put(hash, photo);
        }
        return photo;
    }

    /** Pixels that came from no file, as from the clipboard. */
    public static Photo of(BufferedImage image) {
        return compact(Pixels.shrunk(image, KEPT_SIDE), Format.PNG);
    }

    /** Throws {@link IllegalArgumentException} for a size in pixels that is too large. */
    public static void requireWithinLimits(int width, int height) {
        Preconditions.checkArgument(
                (long) width * height <= MOST_PIXELS && Math.max(width, height) <= LONGEST_SIDE,
                "it has %s × %s pixels, and the limit is %s million, with %s on a side",
                width,
                height,
                MOST_PIXELS / 1_000_000,
                LONGEST_SIDE);
    }

    /** A drawing stays a PNG. A large one that is far smaller as a JPEG is a photograph, and becomes that. */
    private static Photo compact(BufferedImage image, Format format) {
        byte[] bytes = Pixels.encoded(image, format);
        if (format == Format.PNG && bytes.length > SMALL_PNG) {
            byte[] jpeg = Pixels.encoded(image, Format.JPEG);
            bytes = jpeg.length < bytes.length / 2 ? jpeg : bytes;
        }
        HashCode hash = hashOf(bytes);
        Photo made = new Photo(bytes, hash);
        return KNOWN.asMap().computeIfAbsent(hash, unknown -> made);
    }

    /** In pixels, as it is seen. */
    public int width() {
        return header.orientation() > 4 ? stored.height : stored.width;
    }

    public int height() {
        return header.orientation() > 4 ? stored.width : stored.height;
    }

    public Format format() {
        return format;
    }

    /** One of a few sizes, so that zooming seldom decodes it again. */
    @Override
    public int sideFor(double screenPixels) {
        double needed = Math.min(screenPixels, Math.max(width(), height()));
        return IntStream.iterate(SMALLEST_SIDE, side -> 2 * side)
                .filter(side -> side >= Math.min(needed, KEPT_SIDE))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Photo printed(boolean inGrey) {
        return inGrey ? grey() : plain();
    }

    @Override
    public BufferedImage pixels(int longest) {
        int side = Math.max(1, Math.min(longest, KEPT_SIDE));
        BufferedImage decoded =
                Pixels.read(bytes, format, reader -> Pixels.sampled(reader, Math.min(8 * side, 2 * KEPT_SIDE)));
        return Pixels.upright(Pixels.shrunk(decoded, side), header.orientation());
    }

    /**
     * This picture as every program shows it alike: upright, opaque, no larger than {@link #KEPT_SIDE}, and without what
     * a camera notes of the time and place. The first call may be slow.
     */
    public Photo plain() {
        return plain.get();
    }

    /** The same in grey. */
    public Photo grey() {
        return grey.get();
    }

    private Photo madePlain() {
        boolean asItIs = format == Format.JPEG && header.bare() && Math.max(width(), height()) <= KEPT_SIDE;
        return asItIs ? this : compact(pixels(KEPT_SIDE), format);
    }

    private Photo madeGrey() {
        return compact(Pixels.grey(pixels(KEPT_SIDE)), format);
    }

    @Override
    public String toString() {
        return format + " " + id();
    }
}
