package org.hackenbench.export;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Glyphs;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Typeface;
import org.hackenbench.text.Embedded;
import org.hackenbench.text.FormulaBreaks;
import org.hackenbench.text.Macros;
import org.hackenbench.text.MathMarkup;
import org.hackenbench.text.MathReading;

/** Text for the library that lays out pages. It sets the words, and leaves room for each piece that we draw. */
final class PrintText extends HtmlText {
    /** In ems. A longer formula may be broken, so that the line before it is not loose. */
    private static final double LONGEST_UNBROKEN = 12;

    private static final double LINE = 38;
    private static final double SIZE = 20;
    private static final double SMALL_PICTURE = 2.8 * PaperSize.UNITS_PER_CM;

    /** Words in another script are set together, since they may run from right to left. */
    private static final int MOST_FOREIGN = 50;

    private static final int MOST_IDEOGRAPHS = 4;

    private final List<Piece> pieces = new ArrayList<>();

    /**
     * Something that we draw.
     *
     * @param tag what it is, in the PDF's structure
     * @param alternative what is read in its place, if not its own words
     */
    record Piece(Figure figure, Rect room, Typeface face, String tag, String alternative) {}

    List<Piece> pieces() {
        return pieces;
    }

    /** Its element. The height follows from the width. */
    String place(Piece piece, String style) {
        pieces.add(piece);
        return "<object alt=\"" + (pieces.size() - 1) + "\"" + style + "/>";
    }

    @Override
    String picture(Illustration picture) {
        Rect room = picture.figure().bounds().grown(1);
        double points = room.width() * PaperSize.POINTS_PER_UNIT;
        return place(
                new Piece(picture.figure(), room, Typeface.BOOK, "Figure", picture.alternative()),
                Templates.fill(
                        " class=\"%s\" data-width=\"%s\" style=\"width:%spt\"",
                        room.height() < SMALL_PICTURE ? "picture small" : "picture", points, points));
    }

    /** The library finds the baseline of a line only if there is text in it. */
    @Override
    String strut() {
        return "<span class=\"strut\">\u00A0</span>";
    }

    @Override
    boolean isPaper() {
        return true;
    }

    /** The library would cut it off at the margin. */
    @Override
    String fitting(double ems) {
        return ems <= LINE ? "" : String.format(Locale.ROOT, " style=\"font-size:%.3fem\"", LINE / ems);
    }

    @Override
    String words(String words, TextRun.Style style) {
        String clean = CharMatcher.javaIsoControl()
                .replaceFrom(Normalizer.normalize(words, Normalizer.Form.NFC), ' ')
                .replaceAll("(?<=\\p{L})'", "’");
        if (Typeface.BOOK.spells(clean, style)) {
            return span(clean);
        }
        StringBuilder html = new StringBuilder();
        int[] letters = clean.codePoints().toArray();
        IntPredicate foreign =
                at -> at < letters.length && !Typeface.BOOK.spells(Character.toString(letters[at]), style);
        for (int from = 0; from < letters.length; ) {
            int to = from + 1;
            int most = Character.isIdeographic(letters[from]) ? MOST_IDEOGRAPHS : MOST_FOREIGN;
            while (foreign.test(from)
                    && to - from < most
                    && (foreign.test(to) || (foreign.test(to + 1) && letters[to] == ' '))) {
                to++;
            }
            while (!foreign.test(from) && to < letters.length && !foreign.test(to)) {
                to++;
            }
            html.append(
                    foreign.test(from)
                            ? foreign(new String(letters, from, to - from), style)
                            : span(new String(letters, from, to - from)));
            from = to;
        }
        return html.toString();
    }

    /** The library draws an element's own words before all that is among them, which would be the order of copying too. */
    private static String span(String words) {
        return words.isEmpty() ? "" : "<span>" + XML.escape(words) + "</span>";
    }

    /** A sign that the book's type lacks is set as mathematics if it is that, and otherwise as on the screen. */
    private String foreign(String words, TextRun.Style style) {
        MathMarkup math = MathMarkup.parse(words, false, Macros.NONE, Embedded.NONE);
        boolean signs = math.faults().isEmpty()
                && words.codePoints().allMatch(sign -> Character.getType(sign) == Character.MATH_SYMBOL);
        return signs
                ? inLine(TextRun.math(math.tex()), List.of(), "Formula", words, 1)
                : inLine(new TextRun(List.of(new TextRun.Piece(words, style))), List.of(), "Span", "", 0.88);
    }

    @Override
    String formula(String tex, List<Figure> positions, boolean displayed, String before, String after) {
        List<String> stretches = FormulaBreaks.stretches(tex, displayed ? LINE / 2 : LONGEST_UNBROKEN, LINE);
        boolean fillsLines = displayed || stretches.size() > 3;
        List<String> drawn = stretches.stream()
                .map(stretch -> inLine(
                        TextRun.math(stretch), positions, "Formula", MathReading.of(stretch, described(positions)), 1))
                .map(piece -> fillsLines ? "<span class=\"whole\">" + piece + strut() + "</span>" : piece)
                .toList();
        return glued(drawn, before, after);
    }

    private String inLine(TextRun text, List<Figure> positions, String tag, String alternative, double scale) {
        TextShape label = TextShape.of(text, Point.ORIGIN, SIZE);
        Glyphs glyphs = label.glyphs();
        if (glyphs.ascent() + glyphs.descent() <= 0 || glyphs.width() <= 0) {
            return "";
        }
        double descent = Math.max(0, glyphs.descent());
        Stream<Figure> small = glyphs.slots().entrySet().stream().map(slot -> {
            Figure position = positions.get(slot.getKey());
            return position.placed(Placement.fitting(
                    position.bounds(), Placement.scaling(SIZE).apply(slot.getValue()), Double.MAX_VALUE));
        });
        Figure figure = Figure.of(label.movedTo(Point.ORIGIN.minus(label.origin())), Role.INK)
                .behind(Figure.layers(small));
        Rect room = new Rect(0, -SIZE * Math.max(0.7, glyphs.ascent()), SIZE * glyphs.width(), SIZE * descent);
        return place(
                new Piece(
                        figure,
                        room,
                        Typeface.SANS,
                        tag,
                        alternative.isBlank() && text.math() ? "a line" : alternative),
                String.format(Locale.ROOT, " style=\"width:%.3fem\"", scale * glyphs.width()));
    }
}
