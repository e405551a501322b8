package org.hackenbench.ui.kit;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Screen;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Raster;
import org.hackenbench.figure.Rect;

/** The pixels of one sheet's pictures and pages. They are made in the background, and the sheet is painted again after that. */
final class PhotoImages {
    private static final long MOST_PIXELS = 16 << 20;
    /** A picture up to this size is a thumbnail, and can wait. */
    private static final int SMALL = 320;

    /** So many of the pictures that come next are held as pixels. The others are only prepared. */
    private static final int NEAREST = 2;

    private static final Executor DECODER = thread("pictures");
    /** These two let the frame that is being rendered go first. Making pixels can stop all threads for a collection. */
    private static final Executor LATER = CompletableFuture.delayedExecutor(120, TimeUnit.MILLISECONDS, DECODER);

    private static final Executor PREPARER =
            CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, thread("pictures ahead"));

    private static final Cache<Key, Image> RECENT = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MOST_PIXELS)
            .<Key, Image>weigher((key, image) -> (int) (image.getWidth() * image.getHeight()))
            .build();
    private static final Queue<Request> WAITING = new ConcurrentLinkedQueue<>();

    private final Runnable repaint;
    private final Set<Key> awaited = new HashSet<>();
    private final Map<Key, Need> wanted = new ConcurrentHashMap<>();
    private final Set<Key> asked = new HashSet<>();
    private volatile Set<Key> ahead = Set.of();
    /** What the sheet wants is held here too, so that a full cache cannot make it decode for ever. */
    private final Map<Key, Image> held = new HashMap<>();

    private record Key(Raster picture, int side, boolean grey) {
        static Key of(PhotoShape shape, boolean grey) {
            return new Key(
                    shape.photo(),
                    shape.photo()
                            .sideFor(Math.max(
                                            shape.bounds().width(),
                                            shape.bounds().height())
                                    * density()),
                    grey);
        }
    }

    /** An image and its place. One that was made for this size is laid pixel on pixel, and so stays sharp. */
    record Laid(Image image, Rect where, boolean smoothed) {
        static Laid over(Image image, Rect where) {
            double density = density();
            Rect own = Rect.sized(image.getWidth() / density, image.getHeight() / density);
            if (Math.abs(own.width() - where.width()) >= 1 || Math.abs(own.height() - where.height()) >= 1) {
                return new Laid(image, where, true);
            }
            Point corner =
                    new Point(Math.rint(where.left() * density) / density, Math.rint(where.top() * density) / density);
            return new Laid(
                    image,
                    Placement.shift(corner).apply(own),
                    Screen.getScreens().stream().anyMatch(screen -> screen.getOutputScaleX() != density));
        }
    }

    /** The most urgent first. */
    private enum Need {
        NONE,
        SHOWN,
        SOON,
        THUMBNAIL
    }

    private record Request(PhotoImages sheet, Key key) {
        Need need() {
            return sheet.wanted.getOrDefault(key, Need.NONE);
        }
    }

    PhotoImages(Runnable repaint) {
        this.repaint = repaint;
    }

    /** The most pixels that any screen has for one of ours. */
    private static double density() {
        return Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1);
    }

    /** Runs one painting of the sheet, starts on the pictures that come next, and lets go of all others. */
    void during(Runnable painting, List<PhotoShape> soon) {
        asked.clear();
        painting.run();
        List<Key> coming = soon.stream()
                .map(shape -> Key.of(shape, false))
                .filter(key -> !asked.contains(key))
                .toList();
        coming.stream().limit(NEAREST).forEach(key -> ask(key, Need.SOON));
        wanted.keySet().retainAll(asked);
        held.keySet().retainAll(asked);
        Set<Key> begun = ahead;
        ahead = Set.copyOf(coming);
        coming.stream().filter(key -> !begun.contains(key)).forEach(key -> PREPARER.execute(() -> prepare(key)));
    }

    private void prepare(Key key) {
        if (ahead.contains(key)) {
            key.picture.prepare(key.side);
        }
    }

    private static Executor thread(String name) {
        return Executors.newSingleThreadExecutor(
                new ThreadFactoryBuilder().setDaemon(true).setNameFormat(name).build());
    }

    /** Until the picture is ready in the size that it needs, it comes in another or not at all. */
    Optional<Laid> get(PhotoShape shape, boolean grey) {
        Key key = Key.of(shape, grey);
        return ask(key, key.side > SMALL ? Need.SHOWN : Need.THUMBNAIL)
                .or(() -> Stream.concat(held.entrySet().stream(), RECENT.asMap().entrySet().stream())
                        .filter(other -> other.getKey().picture.equals(key.picture) && other.getKey().grey == grey)
                        .max(Comparator.comparingInt(other -> other.getKey().side))
                        .map(Map.Entry::getValue))
                .map(image -> Laid.over(image, shape.bounds()));
    }

    /** Whether some picture on the sheet is not yet there in its own size. */
    boolean isAwaiting() {
        return awaited.stream().map(wanted::get).anyMatch(need -> need == Need.SHOWN || need == Need.THUMBNAIL);
    }

    private Optional<Image> ask(Key key, Need need) {
        asked.add(key);
        wanted.put(key, need);
        Optional<Image> ready = Optional.ofNullable(held.computeIfAbsent(key, RECENT::getIfPresent));
        if (ready.isEmpty()) {
            if (awaited.add(key)) {
                WAITING.add(new Request(this, key));
            }
            (need == Need.SOON ? LATER : DECODER).execute(PhotoImages::decodeNext);
        }
        return ready;
    }

    /** A picture that its sheet has left behind in the meantime is passed over. */
    private static void decodeNext() {
        if (WAITING.isEmpty()) {
            return;
        }
        Request next = Collections.min(List.copyOf(WAITING), Comparator.comparing(Request::need));
        WAITING.remove(next);
        Optional<Image> decoded = Optional.of(next.key)
                .filter(any -> next.need() != Need.NONE)
                .map(key -> requireNonNullElseGet(RECENT.getIfPresent(key), () -> image(key)));
        Platform.runLater(() -> next.sheet.receive(next.key, decoded));
    }

    private void receive(Key key, Optional<Image> decoded) {
        awaited.remove(key);
        Need need = wanted.get(key);
        if (need != null) {
            decoded.ifPresentOrElse(image -> held.put(key, image), () -> ask(key, need));
            if (need != Need.SOON) {
                repaint.run();
            }
        }
    }

    private static Image image(Key key) {
        BufferedImage pixels = (key.grey ? key.picture.printed(true) : key.picture).pixels(key.side);
        int width = pixels.getWidth();
        int height = pixels.getHeight();
        int[] colours = pixels.getType() == BufferedImage.TYPE_INT_ARGB_PRE
                ? ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData()
                : pixels.getRGB(0, 0, width, height, null, 0, width);
        Image image = new WritableImage(
                new PixelBuffer<>(width, height, IntBuffer.wrap(colours), PixelFormat.getIntArgbPreInstance()));
        RECENT.put(key, image);
        return image;
    }
}
