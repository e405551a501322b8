package org.hackenbench.export;

import static java.util.stream.Collectors.joining;
import static org.hackenbench.export.HtmlText.div;
import static org.hackenbench.export.HtmlText.element;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Environment;
import org.hackenbench.text.markdown.Manuscript;

/** Writes a lecturer's text for a web page. */
final class ManuscriptHtml {
    private static final int ROWS_TOGETHER = 12;

    private final List<Figure> positions;
    private final Manuscript text;
    private final HtmlText words;
    private final int level;
    private final UnaryOperator<String> targets;

    /** How many more pauses may be passed. */
    private int pauses;

    /**
     * For one use, to write a text as far as it is shown after some pauses.
     *
     * @param level of its headings
     * @param targets gives the attribute by which a link finds a theorem
     */
    ManuscriptHtml(Manuscript text, int pauses, HtmlText words, int level, UnaryOperator<String> targets) {
        this.text = text;
        this.positions = text.positions();
        this.pauses = pauses;
        this.words = words;
        this.level = level;
        this.targets = targets;
    }

    /** As far as it is shown after some pauses. */
    String write() {
        return blocks(text.blocks());
    }

    private String blocks(List<Block> blocks) {
        StringBuilder html = new StringBuilder();
        for (Block block : blocks) {
            pauses -= Manuscript.waits(block) ? 1 : 0;
            html.append(pauses < 0 ? "" : block(block));
        }
        return html.toString();
    }

    private String block(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return element("p", "", words.line(paragraph.text(), positions));
        }
        if (block instanceof Block.Heading heading) {
            return element("h" + level, " class=\"own\"", words.line(heading.text(), positions));
        }
        if (block instanceof Block.Display display) {
            return words.display(display.tex(), positions);
        }
        if (block instanceof Block.Items list) {
            return items(list.items());
        }
        if (block instanceof Block.Statement statement) {
            return statement(statement);
        }
        if (block instanceof Block.Table table) {
            String rest = IntStream.range(1, table.rows().size())
                    .mapToObj(i -> row(table, i))
                    .collect(joining());
            return div(
                    table.rows().size() <= ROWS_TOGETHER ? "table short" : "table",
                    element(
                            "table",
                            words.fitting(narrowest(table)),
                            element("thead", "", row(table, 0)) + (rest.isEmpty() ? "" : element("tbody", "", rest))));
        }
        if (block instanceof Block.Images row) {
            return div(
                    "pictures",
                    Article.Text.pictures(row).stream().map(words::picture).collect(joining()));
        }
        return block == Block.Break.RULE ? "<hr/>\n" : "";
    }

    /** A proof ends in a square, on its last line if that is one of words. */
    private String statement(Block.Statement statement) {
        String body = blocks(statement.headed());
        if (statement.kind() == Environment.PROOF && pauses >= 0) {
            String square = "<span class=\"proved\">" + words.formula("\\square", List.of(), false, "", "") + "</span>";
            boolean runsOn = Iterables.getLast(statement.headed(), null) instanceof Block.Paragraph;
            body = runsOn
                    ? body.substring(0, body.lastIndexOf("</p>")) + square + "</p>\n"
                    : body + element("p", " class=\"end\"", square);
        }
        String claim = statement.kind().isClaim() ? " claim" : "";
        return element(
                "div",
                " class=\"statement " + Ascii.toLowerCase(statement.kind().name()) + claim + "\""
                        + targets.apply(statement.heading().content()),
                body);
    }

    private String items(List<Block.Item> items) {
        StringBuilder html = new StringBuilder();
        items.forEach(item -> html.append(pauses < 0 ? "" : element("li", "", blocks(item.blocks()))));
        String first = items.get(0).marker();
        return first.endsWith(".")
                ? element("ol", " start=\"" + first.replace(".", "") + "\"", html.toString())
                : element("ul", "", html.toString());
    }

    private String row(Block.Table table, int index) {
        return element(
                "tr",
                "",
                IntStream.range(0, table.columns().size())
                        .mapToObj(i -> element(
                                index == 0 ? "th" : "td",
                                " class=\""
                                        + Ascii.toLowerCase(
                                                table.columns().get(i).name()) + "\"",
                                words.line(table.rows().get(index).get(i), positions)))
                        .collect(joining()));
    }

    /** In ems, with each column as wide as its longest word or formula. */
    private static double narrowest(Block.Table table) {
        return IntStream.range(0, table.columns().size())
                .mapToDouble(column -> 1.1
                        + table.rows().stream()
                                .flatMap(row -> row.get(column).pieces().stream())
                                .flatMap(piece -> piece.isMath()
                                        ? Stream.of(piece)
                                        : Splitter.on(' ')
                                                .splitToStream(piece.content())
                                                .map(word -> new TextRun.Piece(word, piece.style())))
                                .mapToDouble(Typesetter::width)
                                .max()
                                .orElse(0))
                .sum();
    }
}
