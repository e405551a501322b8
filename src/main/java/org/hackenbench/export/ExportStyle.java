package org.hackenbench.export;

import java.awt.Color;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;

/**
 * How a figure is put on paper.
 *
 * @param dpi the resolution of a PNG
 * @param clear whether a PNG has no background
 */
public record ExportStyle(Theme theme, int dpi, boolean clear) {
    public static final int USUAL_DPI = 300;

    /** Forty units of a figure are a centimetre, in every format. */
    static final double UNITS_PER_CM = 40;

    static final double POINTS_PER_UNIT = 72 / 2.54 / UNITS_PER_CM;

    private static final double MARGIN = 4;
    private static final int PASTED_DPI = 144;
    private static final int PASTED_PIXELS = 1200;

    public static ExportStyle of(Theme theme) {
        return new ExportStyle(theme, USUAL_DPI, false);
    }

    /** This style for the clipboard. An image there has no resolution, and is pasted by its pixels. */
    public ExportStyle forPasting(Figure figure) {
        Rect page = page(figure);
        double inches = Math.max(page.width(), page.height()) * POINTS_PER_UNIT / 72;
        return new ExportStyle(
                theme, (int) Math.max(1, Math.min(Math.min(dpi, PASTED_DPI), PASTED_PIXELS / inches)), clear);
    }

    static Rect page(Figure figure) {
        return figure.bounds().grown(MARGIN);
    }

    /** A short decimal, with a point in any locale. */
    static String decimal(double number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String hex(Color colour) {
        return String.format(Locale.ROOT, "%06X", colour.getRGB() & 0xFFFFFF);
    }
}
