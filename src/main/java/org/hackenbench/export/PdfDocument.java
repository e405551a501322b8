package org.hackenbench.export;

import static java.util.stream.Collectors.joining;
import static org.hackenbench.export.HtmlText.XML;
import static org.hackenbench.export.HtmlText.div;
import static org.hackenbench.export.HtmlText.element;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.document.Article;
import org.hackenbench.document.Contents;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.Paper;
import org.hackenbench.document.PaperSize;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.Typeface;

/** Writes a figure, an article or a talk as a tagged PDF, with no need of TeX. */
final class PdfDocument {
    private static final Rect SLIDE = Rect.sized(1280, 720);

    /** In points. */
    private static final double LONGEST_SIDE = 14_400;

    private final PrintText text = new PrintText();
    private final Theme theme;
    private final String source;

    private PdfDocument(Theme theme, String source) {
        this.source = source;
        this.theme = theme;
    }

    /** One page, cropped to the figure. */
    static Exported of(Illustration picture, Theme theme) {
        PdfDocument writer = new PdfDocument(theme, picture.source());
        Rect page = ExportStyle.page(picture.figure());
        double scale = Math.min(PaperSize.POINTS_PER_UNIT, LONGEST_SIDE / Math.max(page.width(), page.height()));
        PrintText.Piece piece =
                new PrintText.Piece(picture.figure(), page.grown(-1), Typeface.SANS, "Figure", picture.alternative());
        Article.Front front =
                new Article.Front(Ascii.truncate(picture.alternative(), 80, "…"), List.of(), "", "Figure", "");
        return writer.write(front, bare(page, scale), "", writer.fixed("", List.of(piece), page, scale), false);
    }

    static Exported of(Article article, Theme theme, Paper paper) {
        PdfDocument writer = new PdfDocument(theme, "");
        HtmlBody body = new HtmlBody(Paper.print(article), writer.text);
        String marks = body.contents()
                .nested((entry, inner) -> element(
                        "bookmark", " name=\"" + XML.escape(entry.words()) + "\" href=\"#" + entry.id() + "\"", inner));
        if (article.slides()) {
            String pages = body.contents().entries().stream().map(writer::slide).collect(joining());
            return writer.write(article.front(), bare(SLIDE, PaperSize.POINTS_PER_UNIT / 2), marks, pages, true);
        }
        String size = paper == Paper.A4 ? "size: A4; margin: 2.5cm" : "size: letter; margin: 2.3cm 2.795cm";
        return writer.write(
                article.front(),
                Templates.read("print.css") + "@page { " + size + " }",
                marks,
                writer.chapters(article, body),
                true);
    }

    /** A book opens with a page for its title, and its contents. */
    private String chapters(Article article, HtmlBody body) {
        Article.Front front = article.front();
        StringBuilder all = new StringBuilder();
        if (article.isBook()) {
            all.append(div(
                    "pages book",
                    head(front.title(), front.kind())
                            + body.header()
                            + div("contents", "<h2>Contents</h2>" + body.list())));
        }
        for (List<Contents.Entry> chapter : body.contents().chapters()) {
            String head = article.isBook()
                    ? head(chapter.get(0).words(), front.title())
                    : head(front.title(), front.kind()) + body.header();
            all.append(div("pages fitted", div("body", head + body.chapter(chapter))));
        }
        return all.isEmpty() ? body.header() : all.toString();
    }

    private String head(String left, String right) {
        return div("left-head", text.plain(Ascii.truncate(left, 56, "…")))
                + div("right-head", text.plain(Ascii.truncate(right, 36, "…")));
    }

    private String slide(Contents.Entry entry) {
        List<Article.SlideStage> stages =
                ((Article.Slide) entry.section().blocks().get(0)).stages();
        String heading = !entry.isHeaded() ? "P" : "H" + entry.depth();
        return IntStream.range(0, stages.size())
                .mapToObj(i -> fixed(
                        i == 0 ? " id=\"" + entry.id() + "\"" : "",
                        ReadingOrder.of(stages.get(i).whole().get(), heading),
                        SLIDE,
                        PaperSize.POINTS_PER_UNIT / 2))
                .collect(joining());
    }

    /** The styles of pages that have no margin and no text of the library's. */
    private static String bare(Rect page, double scale) {
        return Templates.fill(
                "@page { size: %spt %spt; margin: 0 } body { margin: 0; font: 1pt Book } object { position: absolute }"
                        + " div { position: relative; height: 2pt } div + div { page-break-before: always }",
                page.width() * scale, page.height() * scale);
    }

    private String fixed(String id, List<PrintText.Piece> pieces, Rect page, double scale) {
        return element(
                "div",
                id,
                pieces.stream()
                        .map(piece -> text.place(
                                piece,
                                Templates.fill(
                                        " style=\"left:%spt;top:%spt;width:%spt\"",
                                        scale * (piece.room().left() - page.left()),
                                        scale * (piece.room().top() - page.top()),
                                        scale * piece.room().width())))
                        .collect(joining()));
    }

    private Exported write(Article.Front front, String styles, String bookmarks, String body, boolean packed) {
        String facts = ImmutableMap.of(
                        "author",
                        front.author(),
                        "subject",
                        front.kind(),
                        "description",
                        front.kind(),
                        Exported.SOURCE_KEY,
                        source)
                .entrySet()
                .stream()
                .filter(fact -> !fact.getValue().isBlank())
                .map(fact -> "<meta name=\"" + fact.getKey() + "\" content=\"" + XML.escape(fact.getValue()) + "\"/>")
                .collect(joining());
        String head = element("title", "", XML.escape(front.title().isBlank() ? front.kind() : front.title()))
                + facts
                + element("style", "", styles)
                + element("bookmarks", "", bookmarks);
        String xhtml = element("html", " lang=\"en\"", element("head", "", head) + element("body", "", body));
        return FileKind.outlined(
                Lists.transform(text.pieces(), PrintText.Piece::figure),
                Exported.of(PdfWriter.write(xhtml, text.pieces(), theme, packed)));
    }
}
