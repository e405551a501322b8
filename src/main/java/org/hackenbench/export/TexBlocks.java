package org.hackenbench.export;

import static java.util.stream.Collectors.joining;
import static org.hackenbench.export.Templates.decimal;

import java.util.List;
import java.util.function.Function;
import org.hackenbench.document.Article;
import org.hackenbench.document.PaperSize;
import org.hackenbench.figure.Layout;
import org.hackenbench.text.FormulaBreaks;

/**
 * Writes the printed blocks of an article as LaTeX.
 *
 * @param pictures gives the command that puts a picture in
 */
record TexBlocks(TexText words, Function<Layout, String> pictures) {
    /** In ems, somewhat less than the narrowest column. */
    private static final double LONGEST_UNBROKEN = 19;

    /** The space before the last number of a clause or of a move, as in "part 2". */
    private static final String BEFORE_NUMBER = "(?<=[a-z]{3}) (?=[0-9]+(?:[.;]|''))";

    String of(List<Article.Block> blocks) {
        return blocks.stream().map(this::block).collect(joining());
    }

    private String block(Article.Block block) {
        if (block instanceof Article.Prose prose) {
            return words.spell(prose.text())
                    .replaceAll(BEFORE_NUMBER, "~")
                    .replaceAll("Figure~([0-9]+(?:\\.[0-9]+)?)", "\\\\figureref{$1}");
        }
        if (block instanceof Article.Text own) {
            return new ManuscriptTex(own.text(), words, pictures, pauses -> 1).write();
        }
        if (block instanceof Article.Display display) {
            return FormulaBreaks.stretches(display.tex(), LONGEST_UNBROKEN, LONGEST_UNBROKEN).stream()
                    .map(words::formula)
                    .collect(joining("}\\allowbreak{", "\\formula{{", "}}\n"));
        }
        if (block instanceof Article.Pictures row) {
            return figure(row);
        }
        if (block instanceof Article.Aside aside) {
            return "\\aside{%\n" + of(aside.words()).strip() + "\n}{"
                    + figure(aside.picture()).strip() + "}\n";
        }
        if (block instanceof Article.Steps list) {
            return list.steps().stream()
                    .map(step -> "\\item[" + step.number() + ".] "
                            + of(step.blocks()).strip() + "\n")
                    .collect(joining("", "\\begin{steps}\n", "\\end{steps}\n"));
        }
        return block instanceof Article.Subheading title
                ? "\\argument{" + words.escape(title.words()) + "}\n"
                : "\\vspace*{" + decimal(((Article.Space) block).height() / PaperSize.UNITS_PER_CM + 1) + "cm}\n";
    }

    private String figure(Article.Pictures row) {
        String all = row.rows().stream()
                .map(line -> line.stream()
                        .map(picture -> pictures.apply(picture.figure()))
                        .collect(joining("\\qquad", "\\fitted{", "}\n")))
                .collect(joining());
        return row.caption()
                .map(caption -> caption.number().isEmpty()
                        ? all + "\\legend{" + words.spell(caption.words()) + "}\n"
                        : "\\begin{placed}\n" + all + "\\caption{" + words.spell(caption.words()) + "}\\label{figure"
                                + caption.number() + "}\n\\end{placed}\n")
                .orElse(all);
    }
}
