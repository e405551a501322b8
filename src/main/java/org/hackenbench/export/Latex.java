package org.hackenbench.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.text.RichText;
import org.hackenbench.notation.Format;

/** Whole LaTeX documents. They use no package beyond tikz, amsmath and amssymb. */
public final class Latex {
    private static final String PACKAGES = "\\usepackage{amsmath,amssymb}\n\\usepackage{tikz}\n";
    private static final String ARTICLE = "\\documentclass{article}\n" + PACKAGES + """
            \\setlength{\\parindent}{0pt}
            \\setlength{\\parskip}{1ex}
            % Centres its argument, and shrinks it if it is wider or taller than the page allows.
            \\newsavebox{\\fitbox}
            \\newcommand{\\fitted}[1]{\\sbox{\\fitbox}{#1\\unskip}%
              \\ifdim\\wd\\fitbox>\\linewidth\\sbox{\\fitbox}{\\resizebox{\\linewidth}{!}{\\usebox{\\fitbox}}}\\fi
              \\ifdim\\ht\\fitbox>0.6\\textheight\\sbox{\\fitbox}{\\resizebox{!}{0.6\\textheight}{\\usebox{\\fitbox}}}\\fi
              \\begin{center}\\usebox{\\fitbox}\\end{center}}
            \\begin{document}
            """;
    private static final String END = "\\end{document}\n";

    private Latex() {}

    /** A section of a handout: its title and text in a user's markup, and the names of the TikZ files that it shows. */
    public record Section(String title, String text, List<String> figures) {}

    static String standalone(String picture) {
        return "\\documentclass[border=2pt]{standalone}\n" + PACKAGES + "\\begin{document}\n" + picture + END;
    }

    public static Exported handout(List<Section> sections) {
        TexText words = new TexText();
        StringBuilder body = new StringBuilder();
        for (Section section : sections) {
            body.append("\n\\section*{")
                    .append(words.spell(RichText.parseLine(section.title)).strip())
                    .append("}\n")
                    .append(words.spell(RichText.parse(section.text)))
                    .append('\n');
            section.figures.forEach(
                    file -> body.append("\\fitted{\\input{").append(file).append("}}\n"));
        }
        return words.finish(ARTICLE + body + END);
    }

    public static Exported explanations(List<Explanation> explanations, Theme theme) {
        TexText words = new TexText();
        return words.finish(ARTICLE
                + explanations.stream()
                        .map(explanation -> section(explanation, theme, words))
                        .collect(joining())
                + END);
    }

    private static String section(Explanation explanation, Theme theme, TexText words) {
        StringBuilder body =
                new StringBuilder("\\section*{" + words.escape(explanation.title()) + "}\n\\begin{enumerate}\n");
        for (Step step : explanation.steps()) {
            body.append("\\item{} ");
            body.append(words.spell(step.words().run()));
            body.append("\n\\fitted{$")
                    .append(step.display().spell(Format.LATEX))
                    .append("$}\n");
            if (!step.lines().isEmpty()) {
                body.append(step.lines().stream()
                        .map(line -> "\\item{} " + words.spell(line.run()) + "\n")
                        .collect(joining("", "\\begin{itemize}\n", "\\end{itemize}\n")));
            }
            step.where().stream()
                    .limit(6)
                    .forEach(letter -> body.append("\\fitted{where $")
                            .append(letter.spell(Format.LATEX))
                            .append("$}\n"));
            Figure picture = step.figure();
            if (!picture.isEmpty()) {
                body.append("\\fitted{%\n")
                        .append(Tikz.of(picture, theme, words))
                        .append("}\n");
            }
        }
        return body + "\\end{enumerate}\n";
    }
}
