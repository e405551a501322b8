package org.hackenbench.document.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.multipdf.LayerUtility;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionJavaScript;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionLaunch;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Exported;
import org.hackenbench.export.Pdflatex;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Talks;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.notes.Notes;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.PageFrame;
import org.hackenbench.slide.SlideShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdfFileTest {
    private static final String BEAMER = """
        \\documentclass[aspectratio=169]{beamer}
        \\setbeameroption{%s}
        \\begin{document}
        \\begin{frame}{First}One \\pause two \\pause three \\note{Whisper}\\end{frame}
        \\begin{frame}{Second}
        \\leavevmode\\pdfannot width 4cm height 3cm depth 0cm {/Subtype/Link/Hackenbench(text)}\\rule{4cm}{3cm}\\note{Whisper}
        \\end{frame}
        \\begin{frame}{Third}Four \\pause five\\end{frame}
        \\end{document}
        """;

    @TempDir
    Path folder;

    private static byte[] forStudents(PdfFile file) {
        return Notes.of(Notes.Kind.SLIDES, Talks.of(file), "Talk", OptionalInt.empty(), Samples.EVALUATOR)
                .write(DocumentKind.PDF, Theme.LIGHT)
                .bytes();
    }

    private static boolean isDark(BufferedImage image, Point share) {
        return (image.getRGB((int) (share.x() * image.getWidth()), (int) (share.y() * image.getHeight())) & 0xFF) < 40;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "right", "left", "top", "bottom"})
    void beamersOverlaysNotesAndFiguresAreFoundWhereverTheSecondScreenIs(String side) throws Exception {
        String option = side.isEmpty() ? "hide notes" : "show notes on second screen=" + side;
        Pdflatex.compile(folder, Map.of("talk.tex", Exported.of(BEAMER.formatted(option))), "talk.tex");
        PdfFile file = PdfFile.read(Files.readAllBytes(folder.resolve("talk.pdf")));
        assertThat(file.frames()).extracting(PdfFrame::overlays).containsExactly(3, 1, 2);
        assertThat(file.frames())
                .extracting(frame -> frame.last().words().title())
                .containsExactly("First", "Second", "Third");
        assertThat(file.page(2).words().text()).isEqualTo("First One two three");
        assertThat(file.page(0).notes().isPresent()).isEqualTo(!side.isEmpty());
        assertThat(file.page(3).figures()).hasSize(1);
        Rect box = file.page(3).figures().get(0).box();
        List<Point> inside = List.of(
                box.grown(-0.01).at(Align.START, Align.START), box.grown(-0.01).at(Align.END, Align.END));
        assertThat(inside).allMatch(point -> isDark(file.page(3).pixels(640), point));
        byte[] saved = forStudents(file);
        assertThat(SampleTalk.texts(saved))
                .hasSize(6)
                .contains("FirstOnetwothree")
                .noneMatch(text -> text.contains("Whisper"));
        try (PDDocument document = Loader.loadPDF(saved)) {
            BufferedImage copied = new PDFRenderer(document).renderImage(3);
            assertThat(inside).allMatch(point -> isDark(copied, point));
            assertThat(isDark(copied, box.grown(0.02).at(Align.END, Align.END))).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void aTurnedAndCroppedPageHasItsFigureInPlace(int degrees) throws IOException {
        PdfFile file = PdfFile.read(SampleTalk.changed(SampleTalk.of("Turned:=*"), document -> {
            PDPage page = document.getPage(0);
            page.setRotation(degrees);
            page.setCropBox(new PDRectangle(60, 20, 320, 180));
            try (PDPageContentStream out =
                    new PDPageContentStream(document, page, PDPageContentStream.AppendMode.APPEND, true)) {
                out.addRect(290, 125, 20, 20);
                out.fill();
            }
        }));
        Point middle = file.page(0).figures().get(0).box().centre();
        assertThat(isDark(file.page(0).pixels(500), middle)).isTrue();
        Rect place = PageFrame.place(file.page(0).figures().get(0).box(), file.page(0), SlideShape.WIDE);
        try (PDDocument document = Loader.loadPDF(forStudents(file))) {
            assertThat(isDark(
                            new PDFRenderer(document).renderImage(0),
                            new Point(place.centre().x() / 1280, place.centre().y() / 720)))
                    .isTrue();
        }
    }

    @Test
    void notesAreCutOutOfAFormThatHoldsBothScreens() throws IOException {
        byte[] wrapped = SampleTalk.changed(SampleTalk.of("Title:Words#Whisper"), document -> {
            PDFormXObject form = new LayerUtility(document).importPageAsForm(document, 0);
            try (PDPageContentStream out = new PDPageContentStream(document, document.getPage(0))) {
                out.drawForm(form);
            }
        });
        assertThat(SampleTalk.texts(forStudents(PdfFile.read(wrapped)))).containsExactly("TitleWords1/1");
    }

    @Test
    void noActionOrFileIsCarriedAlong() throws IOException {
        byte[] active = SampleTalk.changed(SampleTalk.of("Title:Words"), document -> {
            PDPage page = document.getPage(0);
            PDActionJavaScript script = new PDActionJavaScript("app.alert(1)");
            PDAnnotationLink link = new PDAnnotationLink();
            link.setAction(new PDActionLaunch());
            page.setAnnotations(List.of(link));
            page.getActions().setO(script);
            document.getDocumentCatalog().setOpenAction(script);
            COSDictionary attached = new COSDictionary();
            attached.setName(COSName.TYPE, "Filespec");
            attached.setItem(COSName.EF, document.getDocument().createCOSStream());
            COSDictionary font =
                    page.getResources().getFont(COSName.getPDFName("F1")).getCOSObject();
            font.setItem("Extra", script);
            font.setItem("AF", attached);
        });
        try (PDDocument saved = Loader.loadPDF(forStudents(PdfFile.read(active)))) {
            String all = saved.getDocument().getXrefTable().keySet().stream()
                    .map(key -> String.valueOf(
                            saved.getDocument().getObjectFromPool(key).getObject()))
                    .collect(joining());
            assertThat(all)
                    .contains("Helvetica")
                    .doesNotContain("JavaScript", "Launch", "Filespec", "OpenAction", "{Link}", "{Image}");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "secret"})
    void anEncryptedPdfIsRefused(String password) throws IOException {
        byte[] locked = SampleTalk.changed(
                SampleTalk.of("Title"),
                document -> document.protect(new StandardProtectionPolicy("owner", password, new AccessPermission())));
        assertThat(LectureReader.read(locked, Samples.EVALUATOR).faults())
                .singleElement()
                .asString()
                .contains("encrypted");
    }

    @Test
    void damageAndExcessAreNamed() throws IOException {
        byte[] whole = SampleTalk.of("One", "Two");
        assertThatThrownBy(() -> PdfFile.read(Arrays.copyOf(whole, whole.length - 30)))
                .hasMessageContaining("damaged or incomplete");
        assertThatThrownBy(() -> PdfFile.read("%PDF-1.5 nothing %%EOF".getBytes(UTF_8)))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> PdfFile.read(new byte[PdfFile.MOST_BYTES + 1])).hasMessageContaining("32 MB");
        byte[] spoilt = SampleTalk.changed(whole, document -> {
            try (OutputStream out = document.getPage(1)
                    .getContentStreams()
                    .next()
                    .getCOSObject()
                    .createRawOutputStream()) {
                out.write(new byte[] {0x78, (byte) 0x9C, 7, 7, 7});
            }
        });
        assertThatThrownBy(() -> PdfFile.read(spoilt)).hasMessage("page 2 of the PDF is damaged");
        byte[] many = SampleTalk.changed(
                whole, document -> IntStream.range(1, PdfFile.MOST_PAGES).forEach(i -> document.addPage(new PDPage())));
        assertThatThrownBy(() -> PdfFile.read(many)).hasMessage("the PDF has 1001 pages, and the limit is 1000");
    }

    @Test
    void aSpoiltByteGivesATalkOrAFault() throws IOException {
        byte[] whole = SampleTalk.of("One:a|b=*#c", "Two");
        Random random = new Random(1976);
        for (int i = 0; i < 150; i++) {
            byte[] bytes = whole.clone();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            LectureReader.Contents read = LectureReader.read(bytes, Samples.EVALUATOR);
            assertThat(read.lecture().isPresent()).isEqualTo(read.faults().isEmpty());
            read.lecture()
                    .flatMap(Talks::pdf)
                    .ifPresent(file ->
                            assertThat(file.page(0).pixels(60).getWidth()).isPositive());
        }
    }

    @Test
    void aPageThatWasKeptHasThePixelsThatWereDrawn() throws IOException {
        PdfPage page = PdfFile.read(SampleTalk.of("Who wins?:Left cuts")).page(0);
        page.prepare(333);
        assertThat(page.pixels(333).getRGB(0, 0, 333, 180, null, 0, 333))
                .isEqualTo(PagePainter.paint(page, 333).getRGB(0, 0, 333, 180, null, 0, 333));
    }
}
