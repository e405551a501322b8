package org.hackenbench.figure;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.awt.Font;
import java.awt.Insets;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;

/** Sets mathematics and words as outlines. The first use takes a second, so the FX thread should never be first. */
public final class Typesetter {
    private static final float SIZE = 1000;
    /** Computer Modern is smaller than sans-serif type of the same size, so among words it is enlarged. */
    private static final double MATH_AMONG_WORDS = 1.16;

    private static final int MOST_CACHED_CHARACTERS = 200_000;
    private static final Cache<TextRun, Glyphs> CACHE = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MOST_CACHED_CHARACTERS)
            .<TextRun, Glyphs>weigher((text, glyphs) -> text.content().length() + 10)
            .build();

    private Typesetter() {}

    public static Glyphs set(TextRun text) {
        Glyphs glyphs = CACHE.getIfPresent(text);
        if (glyphs == null) {
            glyphs = text.pieces().size() != 1
                    ? joined(text)
                    : text.math() ? math(text.content()) : words(text.pieces().get(0));
            CACHE.put(text, glyphs);
        }
        return glyphs;
    }

    /** JLaTeXMath keeps its state in static fields, and draws wrong glyphs wherever its text stays text. */
    private static synchronized Glyphs math(String tex) {
        // It drops an empty group, and with it the space that TeX leaves between that and a relation.
        TeXIcon icon = new TeXFormula(tex.startsWith("{} ") ? "\\mathord" + tex : tex)
                .createTeXIcon(TeXConstants.STYLE_TEXT, SIZE);
        icon.setInsets(new Insets(0, 0, 0, 0), true);
        OutlineRecorder recorder = new OutlineRecorder();
        icon.getBox().draw(recorder, 0, 0);
        return measured(recorder.outline(), icon.getBox().getWidth());
    }

    /** The characters of some words that no font has. */
    public static Stream<String> missing(TextRun text) {
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
        return text.pieces().stream()
                .filter(piece -> !piece.isMath())
                .flatMapToInt(piece -> piece.content().codePoints())
                .filter(sign -> !font.canDisplay(sign))
                .mapToObj(Character::toString);
    }

    /** The width that a piece has in a line of several, at size 1. */
    public static double width(TextRun.Piece piece) {
        return set(new TextRun(List.of(piece))).width() * (piece.isMath() ? MATH_AMONG_WORDS : 1);
    }

    private static Glyphs joined(TextRun text) {
        Path2D outline = new Path2D.Float();
        double width = 0;
        for (TextRun.Piece piece : text.pieces()) {
            double scale = piece.isMath() ? MATH_AMONG_WORDS : 1;
            outline.append(
                    set(new TextRun(List.of(piece)))
                            .outline()
                            .getPathIterator(new AffineTransform(scale, 0, 0, scale, width, 0)),
                    false);
            width += width(piece);
        }
        return measured(outline, width);
    }

    private static Glyphs words(TextRun.Piece piece) {
        String words = piece.content();
        if (words.isEmpty()) {
            return measured(new Path2D.Float(), 0);
        }
        Font font = new Font(
                Font.SANS_SERIF,
                (piece.style().isBold() ? Font.BOLD : Font.PLAIN)
                        | (piece.style().isItalic() ? Font.ITALIC : Font.PLAIN),
                (int) SIZE);
        TextLayout layout = new TextLayout(words, font, new FontRenderContext(null, true, true));
        return measured(
                layout.getOutline(AffineTransform.getScaleInstance(1 / SIZE, 1 / SIZE)), layout.getAdvance() / SIZE);
    }

    private static Glyphs measured(java.awt.Shape outline, double width) {
        Rectangle2D ink = outline.getBounds2D();
        return new Glyphs(outline, width, -ink.getMinY(), ink.getMaxY());
    }
}
