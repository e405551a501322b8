package org.hackenbench.export;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import org.hackenbench.document.Article;
import org.hackenbench.document.Contents;
import org.hackenbench.document.Paper;
import org.hackenbench.figure.Theme;

/** Writes an article, a book or a beamer talk as LaTeX to edit. The figures are defined first, so that the text reads as text. */
final class LatexDocument {

    private static final ImmutableList<String> HEADINGS =
            ImmutableList.of("chapter", "section", "subsection", "subsubsection");

    private final Article article;
    private final TexText words;
    private final TexPictures pictures;

    private LatexDocument(Article article, Theme theme) {
        this.article = article;
        words = new TexText(theme);
        pictures = new TexPictures(theme, words);
    }

    /** The article has only what is printed. */
    static Exported of(Article article, Theme theme, Paper paper) {
        LatexDocument writer = new LatexDocument(article, theme);
        String body = article.slides()
                ? new BeamerFrames(article.front(), writer.words, writer.pictures).of(article.sections())
                : writer.title()
                        + Contents.of(article).entries().stream()
                                .map(writer::section)
                                .collect(joining("\n"));
        String preamble = article.slides()
                ? Templates.read("beamer.tex")
                : "\\documentclass[11pt," + Ascii.toLowerCase(paper.name()) + "paper]{"
                        + (article.isBook() ? "report" : "article") + "}\n" + Templates.read("article.tex");
        return writer.words.finish(preamble + Templates.read("figures.tex") + writer.pictures.definitions()
                + writer.front() + "\\begin{document}\n" + (body.isBlank() ? "\\null\n" : body) + "\\end{document}\n");
    }

    private String front() {
        Article.Front front = article.front();
        String subtitle = front.subtitle().stream()
                .map(line -> "\\subtitleline{" + words.spell(line) + "}")
                .collect(joining());
        String own = "\n\\title{" + words.escape(front.title()) + subtitle + "}\n\\author{"
                + words.escape(front.author()) + "}\n";
        return article.slides()
                ? own + "\\date{}\n\n"
                : own + "\\date{\\emph{" + words.escape(front.kind()) + "}}\n\\fancyhead[L]{\\runninghead{0.6}{"
                        + (article.isBook() ? "\\nouppercase{\\leftmark}" : words.escape(front.title()))
                        + "}}\n\\fancyhead[R]{\\runninghead{0.35}{"
                        + words.escape(article.isBook() ? front.title() : front.kind()) + "}}\n\n";
    }

    private String title() {
        Article.Front front = article.front();
        String key = front.key().isEmpty()
                ? ""
                : "\\key{\\textbf{" + Article.Front.KEY_HEADING + "} " + words.escape(front.key()) + "}\n";
        return front.title().isEmpty()
                ? ""
                : (article.isBook() ? "\\maketitle\n\\tableofcontents\n" + key : "\\heading\n" + key) + "\n";
    }

    /** LaTeX's own counters give the numbers that the other formats have. */
    private String section(Contents.Entry entry) {
        Article.Section section = entry.section();
        String line = words.spell(section.heading()).strip();
        String body = new TexBlocks(words, pictures::use).of(section.blocks());
        if (!entry.isHeaded()) {
            return body;
        }
        if (section.rank() == Article.Rank.EXERCISE) {
            String all = "\\exercise{" + line + "}\n" + body;
            return section.isShortQuestion() ? "\\begin{together}\n" + all + "\\end{together}\n" : all;
        }
        String command = "\\" + HEADINGS.get(Math.min(entry.depth() - (article.isBook() ? 1 : 0), HEADINGS.size() - 1));
        return section.rank() == Article.Rank.APPENDIX
                ? "\\clearpage\n" + command + "*{" + line + "}\n" + body
                : command + "{" + words.heading(section.heading()) + "}\n" + body;
    }
}
