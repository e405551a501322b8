package org.hackenbench.ui;

import com.google.common.base.Throwables;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import org.hackenbench.document.pdf.PdfPage;
import org.hackenbench.export.Exported;
import org.hackenbench.export.Pdflatex;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.ui.kit.FigureCanvas;
import org.testfx.util.WaitForAsyncUtils;

/** Measures how soon a page of a PDF follows the clicker, on the whole of its display. It needs that, and pdflatex. */
public final class PageTurns extends WindowFixture {
    private static final int PAGES = 200;
    private static final String TALK = """
        \\documentclass[aspectratio=169]{beamer}
        \\usetheme{Madrid}
        \\usepackage{tikz}
        \\title{Hot games}
        \\begin{document}
        \\foreach \\n in {1,...,100} {
        \\begin{frame}{Stops, part \\n}
        \\begin{theorem}For all games $G$ and $H$, and every number $x \\ge 2^{-\\n}$,
        \\[R(G) + R(H) \\le R(G + H) \\le L(G) + R(H) \\le L(G + H) < L(G) + L(H) + x.\\]\\end{theorem}
        \\begin{itemize}\\item Left answers in the part where Right has moved. \\pause
        \\item The mean is $\\lim_{n \\to \\infty} L(n \\cdot G) / n$.\\end{itemize}
        \\centering\\tikz\\foreach \\i in {1,...,20} \\draw[blue, thick] (\\i / 2, 0) -- ++(\\n + 9 * \\i:1) circle (2pt);
        \\end{frame}}
        \\end{document}
        """;

    public static void main(String[] arguments) throws Exception {
        PageTurns window = new PageTurns();
        window.folder = Files.createTempDirectory("hackenbench");
        Pdflatex.compile(window.folder, Map.of("talk.tex", Exported.of(TALK)), "talk.tex");
        window.open();
        // The fixture would keep a failure to itself.
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> System.err.print(Throwables.getStackTraceAsString(failure)));
        window.measure();
        window.close();
        Platform.exit();
    }

    private void measure() {
        long start = System.nanoTime();
        Platform.runLater(() -> window.document().open(folder.resolve("talk.pdf")));
        until(() -> context.bench().now().slide().page().isPresent());
        System.out.printf(Locale.ROOT, "Opened in %.1f s%n", (System.nanoTime() - start) / 1e9);
        run(() -> context.bench().presenting().start(0));
        FigureCanvas sheet = node("#slide-words", FigureCanvas.class);
        WaitForAsyncUtils.sleep(3, TimeUnit.SECONDS);
        System.out.printf(
                Locale.ROOT,
                "At %.0f × %.0f, with %d MB in use%n",
                read(sheet::getWidth),
                read(sheet::getHeight),
                megabytes());
        report("A click each second", sheet, IntStream.range(1, PAGES), KeyCode.PAGE_DOWN, 1000);
        System.out.println("Then " + megabytes() + " MB are in use");
        report(
                "Twenty back, with no pause",
                sheet,
                IntStream.rangeClosed(1, 20).map(i -> PAGES - 1 - i),
                KeyCode.PAGE_UP,
                0);
    }

    private static long megabytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    }

    /** From each key's event until the frame with the sharp page has been rendered, by the clock and as work of the window's threads. */
    private void report(String what, FigureCanvas sheet, IntStream pages, KeyCode key, int pauseMillis) {
        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
                .mapToLong(Thread::getId)
                .toArray();
        LongSupplier work = () -> LongStream.of(threads)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
        LongStream.Builder waited = LongStream.builder();
        LongStream.Builder worked = LongStream.builder();
        pages.forEach(page -> {
            WaitForAsyncUtils.sleep(pauseMillis, TimeUnit.MILLISECONDS);
            long before = work.getAsLong();
            long start = System.nanoTime();
            Platform.runLater(
                    () -> sheet.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
            while (!read(() -> shows(sheet, page))) {
                WaitForAsyncUtils.sleep(1, TimeUnit.MILLISECONDS);
            }
            // A snapshot waits its turn behind the frame that is being rendered.
            read(() -> new Rectangle(1, 1).snapshot(null, null));
            waited.add(System.nanoTime() - start);
            worked.add(work.getAsLong() - before);
        });
        Timings.print(what, waited.build());
        Timings.print("The window's own work in that", worked.build());
    }

    private static boolean shows(FigureCanvas sheet, int index) {
        return sheet.isComplete()
                && sheet.painted().marks().stream()
                        .anyMatch(mark -> mark.shape() instanceof PhotoShape shape
                                && shape.photo() instanceof PdfPage page
                                && page.index() == index);
    }
}
