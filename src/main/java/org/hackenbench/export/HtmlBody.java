package org.hackenbench.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.hackenbench.export.HtmlText.div;
import static org.hackenbench.export.HtmlText.element;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.document.Contents;
import org.hackenbench.document.Paper;
import org.hackenbench.document.PaperSize;
import org.hackenbench.text.MathReading;
import org.hackenbench.text.RichText;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Manuscript;

/** Writes the sections of an article as XHTML. A web page and a PDF differ in their styles, and in how their text is set. */
final class HtmlBody {

    private final HtmlText text;
    private final Article article;
    private final Contents contents;
    private final Set<String> placed = new HashSet<>();
    private String chapter = "";
    private int depth;

    HtmlBody(Article article, HtmlText text) {
        this.article = article;
        this.text = text;
        contents = Contents.of(article);
    }

    Contents contents() {
        return contents;
    }

    String header() {
        Article.Front front = article.front();
        String subtitle = front.subtitle().stream()
                .map(line -> element("p", " class=\"subtitle\"", text.line(line, List.of())))
                .collect(joining());
        String key = front.key().isBlank()
                ? ""
                : element(
                        "p",
                        " class=\"key\"",
                        "<strong>" + Article.Front.KEY_HEADING + "</strong> " + text.plain(front.key()));
        return front.title().isEmpty()
                ? ""
                : element(
                        "header",
                        "",
                        element("h1", "", text.plain(front.title()))
                                + subtitle
                                + paragraph("author", front.author())
                                + paragraph("kind", front.kind())
                                + key);
    }

    private String paragraph(String style, String words) {
        return words.isBlank() ? "" : element("p", " class=\"" + style + "\"", text.plain(words));
    }

    /** The list of contents. That of a book leaves out the exercises, unless it has nothing else. */
    String list() {
        boolean prose = article.isBook()
                && contents.entries().stream()
                        .anyMatch(entry -> entry.isHeaded() && entry.section().rank() == Article.Rank.SECTION);
        return element(
                "ul",
                "",
                contents.nested((entry, inner) -> prose && entry.section().rank() == Article.Rank.EXERCISE
                        ? ""
                        : element(
                                "li",
                                "",
                                HtmlText.anchor(entry.id(), entry.words(), heading(entry))
                                        + (inner.isEmpty() ? "" : element("ul", "", inner)))));
    }

    private String heading(Contents.Entry entry) {
        text.link(Map.of());
        return (entry.number().isEmpty() ? "" : "<span class=\"number\">" + entry.number() + "</span> ")
                + text.line(entry.section().heading(), List.of());
    }

    String chapter(List<Contents.Entry> entries) {
        chapter = entries.get(0).id();
        Map<String, String> targets =
                entries.stream().flatMap(HtmlBody::names).distinct().collect(toMap(name -> name, this::id));
        return entries.stream().map(entry -> section(entry, targets)).collect(joining());
    }

    /** What can be referred to in a section. */
    private static Stream<String> names(Contents.Entry entry) {
        Stream<String> inner = Article.within(Paper.printed(entry.section().blocks()))
                .flatMap(block -> {
                    if (block instanceof Article.Text own) {
                        return own.text()
                                .all()
                                .flatMap(each -> each instanceof Block.Statement statement
                                        ? name(statement.heading().content()).stream()
                                        : Stream.empty());
                    }
                    return block instanceof Article.Pictures row
                            ? row.caption().flatMap(caption -> name(caption.name())).stream()
                            : Stream.empty();
                });
        return Stream.concat(
                inner,
                name(entry.section().title()).filter(any -> entry.section().rank() == Article.Rank.EXERCISE).stream());
    }

    private static Optional<String> name(String heading) {
        Matcher name = HtmlText.REFERENCE.matcher(heading);
        return name.lookingAt() ? Optional.of(name.group().replace('\u00A0', ' ')) : Optional.empty();
    }

    private String id(String name) {
        return chapter + "-" + FileKind.slug(name);
    }

    /** The attribute that makes a heading or a caption a link's target, the first time that it is written. */
    private String target(String heading) {
        return name(heading)
                .map(this::id)
                .filter(placed::add)
                .map(id -> " id=\"" + id + "\"")
                .orElse("");
    }

    private String section(Contents.Entry entry, Map<String, String> targets) {
        Article.Section section = entry.section();
        depth = entry.depth();
        String own = section.rank() == Article.Rank.EXERCISE ? target(section.title()) : "";
        String heading = entry.isHeaded() ? element("h" + (depth + 1), " class=\"heading\"" + own, heading(entry)) : "";
        text.link(targets);
        int opening = heading.isEmpty() ? 0 : section.opening();
        String all = (opening == 0
                        ? heading
                        : div("opening", heading + blocks(section.blocks().subList(0, opening))))
                + blocks(section.blocks().subList(opening, section.blocks().size()));
        String style = Ascii.toLowerCase(section.rank().name()) + (section.isShortQuestion() ? " question" : "");
        return all.isEmpty() ? "" : element("section", " id=\"" + entry.id() + "\" class=\"" + style + "\"", all);
    }

    private String blocks(List<Article.Block> blocks) {
        return blocks.stream().map(this::block).collect(joining());
    }

    private String block(Article.Block block) {
        if (block instanceof Article.Prose prose) {
            return prose(prose.text());
        }
        if (block instanceof Article.Display display) {
            return text.display(display.tex(), List.of());
        }
        if (block instanceof Article.Text own) {
            return manuscript(own.text(), Integer.MAX_VALUE);
        }
        if (block instanceof Article.Pictures pictures) {
            return figure(pictures);
        }
        if (block instanceof Article.Aside aside) {
            double column = PaperSize.POINTS_PER_UNIT
                    * Math.max(aside.picture().pictures().get(0).width() + 4, 0.8 * Article.Aside.WIDEST);
            boolean tall = aside.words().stream()
                    .anyMatch(words ->
                            words instanceof Article.Steps list && list.steps().size() > 1);
            return div(
                    tall ? "aside tall" : "aside",
                    div(
                            "pair",
                            div("words", blocks(aside.words()))
                                    + element(
                                            "div",
                                            Templates.fill(" class=\"beside\" style=\"width:%spt\"", column),
                                            figure(aside.picture()))));
        }
        if (block instanceof Article.Steps list) {
            return element(
                    "ol",
                    " class=\"numbered\" start=\"" + list.steps().get(0).number() + "\"",
                    list.steps().stream()
                            .map(step -> element("li", "", blocks(step.blocks())))
                            .collect(joining()));
        }
        if (block instanceof Article.Space space) {
            double points = space.height() * PaperSize.POINTS_PER_UNIT;
            return element(
                    "div",
                    Templates.fill(" class=\"space\" data-height=\"%s\" style=\"height:%spt\"", points, points),
                    "");
        }
        return block instanceof Article.Subheading title ? subheading(title.words()) : clicked(block);
    }

    /** What is on a web page alone. */
    private String clicked(Article.Block block) {
        if (block instanceof Article.Reveals reveals) {
            return stepper("stages", reveals.stages(), this::blocks);
        }
        if (block instanceof Article.Argument argument) {
            return subheading(argument.title()) + stepper("steps", argument.steps(), step -> blocks(step.blocks()));
        }
        if (block instanceof Article.Interactive interactive) {
            return text.activities(interactive.activities().get());
        }
        if (block instanceof Article.Solution solution) {
            return element(
                    "details", " class=\"solution\"", "<summary>Solution</summary>\n" + blocks(solution.blocks()));
        }
        return slide(((Article.Slide) block).stages());
    }

    private String subheading(String words) {
        return words.isEmpty() ? "" : element("h" + (depth + 2), " class=\"argument\"", text.plain(words));
    }

    private String manuscript(Manuscript own, int pauses) {
        return new ManuscriptHtml(own, pauses, text, depth + 2, this::target).write();
    }

    private String figure(Article.Pictures row) {
        if (row.pictures().isEmpty()) {
            return "";
        }
        String pictures = row.rows().stream()
                .map(line -> div("pictures", line.stream().map(text::picture).collect(joining())))
                .collect(joining());
        return row.caption()
                .map(caption -> element(
                        "figure",
                        target(caption.name()),
                        pictures
                                + element(
                                        "figcaption",
                                        isJustOverALine(caption) ? " class=\"balanced\"" : "",
                                        (caption.number().isEmpty() ? "" : "<strong>" + caption.name() + ".</strong> ")
                                                + text.line(caption.words(), List.of()))))
                .orElseGet(() -> div("bare", pictures));
    }

    /** Such a caption is set narrower, so that no word is left alone under it. */
    private static boolean isJustOverALine(Article.Caption caption) {
        int letters = MathReading.of(caption.words()).length();
        return letters > 72 && letters < 110;
    }

    /** A text that is the same throughout stands above the stages. */
    private String slide(List<Article.SlideStage> stages) {
        boolean same = stages.stream()
                        .map(stage -> List.of(stage.text().blocks(), stage.pauses()))
                        .distinct()
                        .count()
                == 1;
        Function<Article.SlideStage, String> words = stage -> manuscript(stage.text(), stage.pauses());
        return (same ? words.apply(stages.get(0)) : "")
                + stepper(
                        "stages",
                        stages,
                        stage -> (same ? "" : words.apply(stage))
                                + blocks(stage.reflowed().get()));
    }

    /** A list that a script shows an item at a time. An item that looks like the one before it is dropped. */
    private static <T> String stepper(String kind, List<T> things, Function<T, String> toHtml) {
        List<String> items = new ArrayList<>();
        for (String item : Iterables.transform(things, toHtml::apply)) {
            if (!item.equals(Iterables.getLast(items, null))) {
                items.add(item);
            }
        }
        String list = items.stream().map(item -> "<li>\n" + item + "</li>\n").collect(joining());
        return items.size() == 1 ? items.get(0) : "<ol class=\"" + kind + "\">\n" + list + "</ol>\n";
    }

    private String prose(RichText prose) {
        StringBuilder html = new StringBuilder();
        String open = "";
        for (RichText.Paragraph paragraph : prose.paragraphs()) {
            String list = paragraph.marker().isEmpty() ? "" : paragraph.isNumbered() ? "ol" : "ul";
            if (!list.equals(open)) {
                html.append(open.isEmpty() ? "" : "</" + open + ">\n").append(list.isEmpty() ? "" : "<" + list + ">\n");
            }
            open = list;
            String line = text.line(paragraph.text(), List.of());
            if (!list.isEmpty()) {
                html.append(element(
                        "li",
                        paragraph.isNumbered()
                                ? " value=\"" + paragraph.marker().replace(".", "") + "\""
                                : "",
                        element("p", "", line)));
            } else if (!line.isBlank()) {
                html.append(element("p", "", line));
            }
        }
        return html + (open.isEmpty() ? "" : "</" + open + ">\n");
    }
}
