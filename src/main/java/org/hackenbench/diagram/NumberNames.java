package org.hackenbench.diagram;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Numbers as the labels of a diagram. Fractions stand on one line, where the back row can read them. */
final class NumberNames {
    private static final int SYMBOLS = 24;
    private static final String PART = "\\{((?:[^{}]|\\{[^{}]*\\})+)\\}";
    private static final Pattern FRACTION = Pattern.compile("\\\\frac" + PART + PART);

    private NumberNames() {}

    static String tex(Surreal number) {
        return tex(LongGame.of(number));
    }

    static String tex(LongGame game) {
        return FRACTION.matcher(Printer.foldedName(game, Format.LATEX, SYMBOLS)).replaceAll(NumberNames::slashed);
    }

    private static String slashed(MatchResult fraction) {
        String above = fraction.group(1);
        String below = fraction.group(2);
        boolean single = below.matches("[0-9]+|\\\\\\S*");
        return Matcher.quoteReplacement(
                (above.contains(" ") ? "(" + above + ")" : above) + "/" + (single ? below : "(" + below + ")"));
    }

    static TextRun run(Surreal number) {
        return TextRun.math(tex(number));
    }

    /** Returns ω to a whole power. */
    static Surreal power(int exponent) {
        return Surreal.of(NormalForm.power(NormalForm.of(Rational.of(exponent))));
    }
}
