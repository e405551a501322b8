package org.hackenbench.export;

import com.google.common.base.Ascii;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.figure.Theme;

/** The formats of a whole document. */
public enum DocumentKind {
    PDF("PDF"),
    TEX("LaTeX"),
    HTML("Web page");

    private final String title;

    DocumentKind(String title) {
        this.title = title;
    }

    public static Optional<DocumentKind> ofName(String fileName) {
        return Stream.of(values())
                .filter(kind -> Ascii.toLowerCase(fileName).endsWith(kind.ending()))
                .findFirst();
    }

    public String title() {
        return title;
    }

    public String ending() {
        return "." + Ascii.toLowerCase(name());
    }

    public Exported write(Article article, Theme theme) {
        Exported file = switch (this) {
            case PDF -> pdf(article, theme);
            case TEX -> LatexDocument.of(article, theme);
            case HTML -> Exported.of(HtmlDocument.of(article, theme));
        };
        return file.warning(article.warnings());
    }

    private static Exported pdf(Article article, Theme theme) {
        Pages pages = Pages.of(article);
        return FileKind.outlined(
                pages.figures(), Exported.of(Pdf.of(pages.figures(), pages.paper(), article.title(), theme)));
    }
}
