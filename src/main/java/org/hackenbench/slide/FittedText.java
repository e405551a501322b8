package org.hackenbench.slide;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.text.markdown.ManuscriptLayout;

/**
 * A text in the largest type that fits a room. None of it is ever cut off.
 *
 * @param shrunk whether it took type that the back row cannot read
 */
record FittedText(Manuscript text, double width, double size, double pictureHeight, boolean shrunk) {
    /** Pictures get at least this share of the room, before the type may be any larger than the least. */
    private static final double FOR_PICTURES = 0.45;

    /**
     * @param wanted the height that the text should keep to, if it can do so at one of the sizes
     * @param room the width that it has, and the height that it must keep to
     * @param sizes multiples of the least, from the largest down
     */
    static FittedText of(Manuscript text, double wanted, Rect room, double least, double... sizes) {
        long rows = text.all().filter(Block.Images.class::isInstance).count();
        double forWords = rows == 0 ? room.height() : (1 - FOR_PICTURES) * room.height();
        DoubleUnaryOperator height = size -> new FittedText(text, room.width(), size, 0, false)
                .layout(ManuscriptLayout.Shown.ALL)
                .height();
        // Smaller type is better than a broken display.
        double widest = widestDisplay(text);
        double size = DoubleStream.of(sizes)
                .map(times -> times * least)
                .filter(each ->
                        each * widest <= room.width() && height.applyAsDouble(each) <= (rows == 0 ? wanted : forWords))
                .findFirst()
                .orElse(sizes[sizes.length - 1] * least);
        double most = rows == 0 ? room.height() : 0.75 * room.height();
        double used = height.applyAsDouble(size);
        for (int round = 0; used > most + 2 && round < 12; round++) {
            size *= Math.min(0.95, Math.sqrt(most / used));
            used = height.applyAsDouble(size);
        }
        return new FittedText(
                text, room.width(), size, (room.height() - used) / Math.max(1, rows), size < least - 0.01);
    }

    /** In sizes of type. */
    static double widestDisplay(Manuscript text) {
        return text.all()
                .mapToDouble(block -> block instanceof Block.Display display
                        ? Typesetter.width(new TextRun.Piece(display.tex(), TextRun.Style.MATH))
                        : 0)
                .max()
                .orElse(0);
    }

    Layout layout(ManuscriptLayout.Shown shown) {
        return new ManuscriptLayout(text, size, pictureHeight, shown).column(width);
    }
}
