package org.hackenbench.ui;

import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import org.hackenbench.figure.Figure;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.plain.Samples;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.text.MarkupArea;
import org.testfx.util.WaitForAsyncUtils;

/** Measures how soon the slide follows a key in its text. It needs a display. */
public final class Keystrokes extends WindowFixture {
    private static final int SLIDES = 40;

    /** Between two keys of a quick typist. */
    private static final int PAUSE_MILLIS = 120;

    private static final String TEXT = """
        ::: definition Stops {#stops%1$d}
        If $G$ is no number, $L(G) = \\max_{G^L} R(G^L)$ and $R(G) = \\min_{G^R} L(G^R)$.
        :::
        ::: theorem
        By @stops%1$d, for all games $G$ and $H$, and every number $x \\ge \\frac{1}{2^{%1$d}}$,
        $$R(G) + R(H) \\le R(G + H) \\le L(G) + R(H) \\le L(G + H) < L(G) + L(H) + x.$$
        :::
        . . .

        - Both stops of $\\{0 \\mid \\ast\\} = \\uparrow$ are $0$, as are those of `hbvalue Chomp(2x3)`. `hbcheck ^ > 0`
        - The mean is $m(G) = \\frac{L(n \\cdot G)}{n} + \\epsilon_n$, and""";

    public static void main(String[] arguments) throws Exception {
        Keystrokes window = new Keystrokes();
        window.folder = Files.createTempDirectory("hackenbench");
        window.open();
        window.measure();
        window.close();
        Platform.exit();
    }

    private void measure() {
        List<Slide> slides = IntStream.rangeClosed(1, SLIDES)
                .mapToObj(n -> Slide.of("Stops, part " + n, Samples.drawn("Domineering(3x3)"))
                        .worded(words -> words.withText(TEXT.formatted(n))))
                .toList();
        run(() -> context.bench().open(new Lecture(slides, SLIDES / 2)));
        keys(KeyCode.F2);
        MarkupArea area = node("#slide-text", MarkupArea.class);
        run(area::requestFocus);
        report("A key among words", area, " it lies between the stops, since either player can answer");
        String text = read(area::getText);
        run(() -> area.moveTo(text.indexOf(".$$")));
        report("A key in a displayed formula", area, "+a-b+2c-3d+4e-5f+6g-7h+8i-9j+k-l+m-n+p-q");
    }

    /** From each key's event until the frame with the new words has been rendered. A space may show nothing, and is not timed. */
    private void report(String what, MarkupArea area, String keys) {
        FigureCanvas words = node("#slide-words", FigureCanvas.class);
        LongStream nanos = keys.chars()
                .mapToLong(key -> {
                    WaitForAsyncUtils.sleep(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
                    Figure before = read(words::painted);
                    long start = System.nanoTime();
                    Platform.runLater(() -> area.fireEvent(new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            Character.toString(key),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false)));
                    while (key != ' ' && read(words::painted).equals(before)) {
                        WaitForAsyncUtils.sleep(1, TimeUnit.MILLISECONDS);
                    }
                    // A snapshot waits its turn behind the frame that is being rendered.
                    read(() -> new Rectangle(1, 1).snapshot(null, null));
                    return key == ' ' ? -1 : System.nanoTime() - start;
                })
                .filter(time -> time > 0);
        Timings.print(what, nanos);
    }
}
