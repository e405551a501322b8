package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.cli.Cli;
import org.hackenbench.cli.Console;
import org.hackenbench.document.pdf.PdfFile;
import org.hackenbench.document.pdf.PdfPage;
import org.hackenbench.document.pdf.SampleTalk;
import org.hackenbench.export.Pdflatex;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.kit.Dialogs;
import org.junit.jupiter.api.Test;

class PdfTalkTest extends WindowFixture {
    private static final String[] TALK = {
        "Hot games",
        "Who wins?:Left cuts|Right cuts|So it is even#Take a vote",
        "A board:Look=Domineering(2x3)",
        "The end"
    };

    private Path open(String... frames) throws IOException {
        Path file = Files.write(folder.resolve("talk.pdf"), SampleTalk.of(frames));
        run(() -> window.document().open(file));
        return file;
    }

    private List<String> titles() {
        return now().lasting().slides().stream()
                .map(slide -> slide.words().plainTitle())
                .toList();
    }

    private Mark page(String sheet) {
        return marks(sheet, mark -> mark.shape() instanceof PhotoShape).get(0);
    }

    private PdfPage shown(String sheet) {
        return (PdfPage) ((PhotoShape) page(sheet).shape()).photo();
    }

    private Point figure() {
        return figure(SampleTalk.FIGURE);
    }

    private Point figure(Rect box) {
        Rect page = page("#slide-words").bounds();
        Point share = box.centre();
        return new Point(page.left() + share.x() * page.width(), page.top() + share.y() * page.height());
    }

    private void scribble() {
        drag(centre("#audience"), centre("#audience").plus(-120, 60));
    }

    private int strokesInSight() {
        return marks(".ink", mark -> mark.role() == Role.PEN).size();
    }

    private void presentFrom(int slide) {
        run(() -> context.bench().show(slide));
        keys(KeyCode.SHIFT, KeyCode.F5);
    }

    @Test
    void framesAreSlidesAndEachOverlayIsAClick() throws IOException {
        open(TALK);
        assertThat(titles()).containsExactly("Hot games", "Who wins?", "A board", "The end");
        assertThat(read(() -> window.document().status().get().file()))
                .as("the PDF is never saved over")
                .isEmpty();
        until(() -> !marks("#slide-card-2 .thumbnail > *", mark -> mark.shape() instanceof PhotoShape)
                .isEmpty());
        keys(KeyCode.F5);
        List<Integer> pages = new ArrayList<>();
        for (KeyCode key :
                List.of(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE, KeyCode.LEFT, KeyCode.LEFT)) {
            keys(key);
            pages.add(shown("#slide-words").index());
        }
        assertThat(pages).containsExactly(1, 2, 3, 4, 3, 2);
    }

    @Test
    void inkShowsFromItsOverlayOnAndIsUndone() throws IOException {
        open(TALK);
        presentFrom(1);
        keys(KeyCode.SPACE);
        scribble();
        keys(KeyCode.SPACE);
        assertThat(strokesInSight()).isOne();
        keys(KeyCode.LEFT);
        keys(KeyCode.LEFT);
        assertThat(strokesInSight()).isZero();
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(now().slide().ink()).isEmpty();
    }

    @Test
    void inkIsKeptOnItsOwnPage() throws IOException {
        open(TALK);
        List<String> before = titles();
        presentFrom(1);
        scribble();
        keys(KeyCode.ESCAPE);
        click("Keep as new slides");
        assertThat(titles()).isEqualTo(before);
        assertThat(now().lecture().slides().get(1).ink()).hasSize(1);
    }

    @Test
    void onlyTheLecturerSeesTheNotes() throws IOException {
        open(TALK);
        presentFrom(1);
        assertThat(shown("#slide-words").part()).isEqualTo(Rect.sized(400, 225));
        keys(KeyCode.X);
        assertThat(shown("#page-notes").part()).isEqualTo(new Rect(400, 0, 800, 225));
        assertThat(words("#next-click")).contains("The next overlay");
    }

    @Test
    void aFigureComesAliveWhereItStandsAndEscapeLeavesNoTrace() throws IOException {
        open(TALK);
        presentFrom(2);
        Point place = figure();
        click(place);
        assertThat(now().slide().formula())
                .isEqualTo(Samples.drawn("Domineering(2x3)").get(0).position().text());
        assertThat(value()).isEqualTo(Samples.value("{2|-1/2}"));
        Node sheet = node("#position-figure");
        assertThat(read(() -> sheet.contains(sheet.screenToLocal(place.x(), place.y()))))
                .isTrue();
        for (String pane : List.of("value", "hasse", "thermograph")) {
            assertThat(marks("#" + pane + "-figure", any -> true)).isNotEmpty();
        }
        keys(KeyCode.P);
        assertThat(now().match()).isPresent();
        assertThat(read(() -> window.document().status().get().changed())).isFalse();
        keys(KeyCode.ESCAPE);
        assertThat(now().isPresenting()).isTrue();
        assertThat(now().lecture().slides()).hasSize(4);
        assertThat(now().lecture().current()).isEqualTo(2);
        keys(KeyCode.ESCAPE);
        assertThat(read(() -> Window.getWindows().size()))
                .as("nothing is left to ask about")
                .isOne();
    }

    @Test
    void aChangedFigureWaitsBehindItsPageAndBecomesASlideAtTheEnd() throws IOException {
        open(TALK);
        presentFrom(2);
        keys(KeyCode.L);
        click(middle(
                marks("#position-figure", mark -> mark.role() == Role.SQUARE).get(0)));
        String changed = now().slide().formula();
        assertThat(now().isSupposed()).isTrue();
        keys(KeyCode.C);
        assertThat(now().slide().isIdleVisit()).isTrue();
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        keys(KeyCode.SPACE);
        assertThat(now().lecture().current())
                .as("the clicker goes back to the page")
                .isEqualTo(2);
        click(figure());
        assertThat(now().slide().formula()).isEqualTo(changed);
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SPACE);
        assertThat(now().slide().words().title()).isEqualTo("The end");
        keys(KeyCode.ESCAPE);
        click("Keep as new slides");
        assertThat(titles()).containsExactly("Hot games", "Who wins?", "A board", "A board (what if)", "The end");
        assertThat(now().lecture().talk()).hasSize(5);
    }

    @Test
    void aFigureComesAliveWhilePreparingToo() throws IOException {
        open(TALK);
        click("#slide-card-3");
        click(figure());
        assertThat(titles()).hasSize(4);
        click("#slide-card-5");
        assertThat(now().lecture().slides()).hasSize(4);
        assertThat(now().slide().words().title()).isEqualTo("The end");
        click("#slide-card-3");
        click(figure());
        type("Nim(2)");
        click("#slide-card-1");
        assertThat(now().lecture().slides().get(3).formula()).isEqualTo("Nim(2)");
        assertThat(now().lecture().talk()).hasSize(5);
    }

    @Test
    void aDamagedFigureSaysSo() throws IOException {
        open("A board:Look=hb1-position-AAAA-");
        click(figure());
        assertThat(read(context.bench().notice()::get))
                .startsWith("This figure cannot come alive")
                .contains("damaged");
    }

    @Test
    void reloadKeepsInkAndOwnSlidesAndIsOneStepOfUndo() throws IOException {
        Path file = open(TALK);
        click("#slide-card-3");
        keys(KeyCode.I);
        drag(centre("#slide-words"), centre("#slide-words").plus(-80, 40));
        keys(KeyCode.SHORTCUT, KeyCode.T);
        fill("#slide-title", "Mine");
        click("#slide-card-3");
        Files.write(file, SampleTalk.of(TALK[0], "A new start:Fresh words", TALK[2], TALK[3]));
        click("Reload");
        assertThat(titles()).containsExactly("Hot games", "A new start", "A board", "Mine", "The end");
        assertThat(strokesInSight()).isOne();
        click("Undo");
        assertThat(titles()).containsExactly("Hot games", "Who wins?", "A board", "Mine", "The end");
    }

    @Test
    void aDamagedPdfIsRefusedAndChangesNothing() throws IOException {
        Path file = open(TALK);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 700));
        click("Reload");
        assertThat(words(".dialog-pane")).contains("talk.pdf was not reloaded: the PDF is damaged or incomplete.");
        assertThat(titles()).hasSize(4);
    }

    @Test
    void theManualsRecipeLeadsFromBeamerToTheStudentsCopy() throws Exception {
        String source = Splitter.onPattern("```(latex)?")
                .splitToList(Files.readString(Path.of("docs/pdf-talks.md")))
                .get(1);
        Path pdf = compiled(source);
        run(() -> window.document().open(pdf));
        assertThat(titles()).containsExactly("Domineering", "Who wins?");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        fill("#slide-title", "Mine");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.F5);
        keys(KeyCode.SPACE);
        scribble();
        keys(KeyCode.SPACE);
        keys(KeyCode.SPACE);
        click(figure(shown("#slide-words").figures().get(0).box()));
        assertThat(now().view().reveal()).isEqualTo(Reveal.NOTHING);
        keys(KeyCode.H);
        assertThat(value()).isEqualTo(Samples.value("{2|-1/2}"));
        click(middle(
                marks("#position-figure", mark -> mark.role() == Role.SQUARE).get(0)));
        keys(KeyCode.ESCAPE);
        keys(KeyCode.ESCAPE);
        click("Keep as new slides");
        Path copy = folder.resolve("students.pdf");
        run(() -> new TalkActions(
                        context,
                        window.document(),
                        new Dialogs(context.pane(), stage.getScene().getRoot()))
                .saveForStudents(copy));
        List<String> pages = SampleTalk.texts(Files.readAllBytes(copy));
        assertThat(pages).hasSizeGreaterThan(4).noneMatch(text -> text.contains("vote"));
        assertThat(pages.get(1)).contains("Rightlaysthem");
        assertThat(pages.get(2)).startsWith("Mine");
        assertThat(pages.get(pages.size() - 1)).contains("Whowins?", "Whatif");
        int[] pixels =
                PdfFile.read(Files.readAllBytes(copy)).page(1).pixels(1280).getRGB(0, 0, 1280, 720, null, 0, 1280);
        assertThat(IntStream.of(pixels)
                        .filter(rgb -> (rgb & 0xF0F0F0) == 0xD07000)
                        .count())
                .as("the pen's orange")
                .isPositive();
        run(() -> window.document().save(folder.resolve("talk.hbench"), () -> {}, () -> {}));
        compiled(source.replace("\\begin{document}", "\\begin{document}\\begin{frame}{Today}Boards\\end{frame}"));
        click("#menu-file");
        click("Reload the PDF");
        assertThat(titles()).containsExactly("Today", "Domineering", "Mine", "Who wins?", "Who wins? (what if)");
        assertThat(now().lecture().slides().get(1).ink()).hasSize(1);
    }

    private Path compiled(String source) throws Exception {
        Path tex = Files.writeString(folder.resolve("talk.tex"), source);
        for (int round = 0; round < 2; round++) {
            Console quiet = Console.of(
                    InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
            assertThat(Cli.run(List.of("tex", tex.toString()), Samples.EVALUATOR, quiet))
                    .isZero();
            Pdflatex.compile(folder, Map.of(), "talk.tex");
        }
        return folder.resolve("talk.pdf");
    }

    @Test
    void thePagesAroundAreDrawnAheadWithTheNextAndTheLastFirst() throws IOException {
        open(TALK);
        presentFrom(1);
        keys(KeyCode.SPACE);
        assertThat(Slides.pagesNear(now(), false)).extracting(PdfPage::index).containsExactly(3, 1, 4, 5, 0);
    }
}
