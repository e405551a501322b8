package org.hackenbench.notation;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;
import org.jspecify.annotations.Nullable;

/** Reads unsigned numbers: whole, decimal, fractional and mixed, in plain digits or Unicode's small ones. */
final class Numerals {
    static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

    private static final String VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
    private static final Pattern DECIMAL = Pattern.compile("([0-9]*+)\\.([0-9]++)");
    private static final Pattern RECURRING = Pattern.compile("([0-9]*+)\\.([0-9]*+)\\(([0-9]++)\\)");
    private static final Pattern WHOLE = Pattern.compile("[0-9]++");
    private static final Pattern FRACTION = Pattern.compile(" *+([0-9]++|[" + SUPERSCRIPTS + "]++) *+[/⁄] *+([0-9]++|["
            + SUBSCRIPTS + "]++)(?!\\.[0-9])| *+([" + VULGAR + "])");
    private static final int DIGITS_READ_AT_ONCE = 1000;

    private Numerals() {}

    static boolean starts(Cursor cursor) {
        char next = cursor.peek();
        return isDigit(next)
                || (next == '.' && isDigit(cursor.charAt(cursor.position() + 1)))
                || ((SUPERSCRIPTS + VULGAR).indexOf(next) >= 0 && cursor.look(FRACTION) != null);
    }

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    static Expr literal(Span span, Rational number) {
        return number.isDyadic()
                ? new Expr.Literal(
                        span,
                        Game.of(Dyadic.of(
                                number.numerator(), number.denominator().getLowestSetBit())))
                : new Expr.LongNumber(span, Surreal.of(number));
    }

    static Rational read(Cursor cursor) {
        int start = cursor.position();
        Matcher recurring = cursor.match(RECURRING);
        if (recurring != null) {
            String opening = "0" + recurring.group(1) + recurring.group(2);
            BigInteger nines = BigInteger.TEN.pow(recurring.group(3).length()).subtract(BigInteger.ONE);
            cursor.hint(cursor.since(start).brief()
                    + " is read as a decimal in which the digits in brackets repeat for ever.");
            return quotient(
                    integer(opening + recurring.group(3)).subtract(integer(opening)),
                    nines.multiply(BigInteger.TEN.pow(recurring.group(2).length())),
                    cursor.since(start));
        }
        Matcher decimal = cursor.match(DECIMAL);
        if (decimal != null) {
            BigInteger denominator = BigInteger.TEN.pow(decimal.group(2).length());
            return quotient(integer(decimal.group(1) + decimal.group(2)), denominator, cursor.since(start));
        }
        Rational fraction = fraction(cursor, start);
        if (fraction != null) {
            return fraction;
        }
        Rational whole = Rational.of(integer(requireNonNull(cursor.match(WHOLE)).group()));
        fraction = fraction(cursor, start);
        if (fraction != null && fraction.compareTo(Rational.ONE) >= 0) {
            throw cursor.since(start).error("the fraction of a mixed number must be less than 1");
        }
        return fraction == null ? whole : whole.plus(fraction);
    }

    private static @Nullable Rational fraction(Cursor cursor, int start) {
        Matcher fraction = cursor.match(FRACTION);
        if (fraction == null) {
            return null;
        }
        List<String> parts = fraction.group(3) == null
                ? List.of(fraction.group(1), fraction.group(2))
                : Splitter.on('⁄').splitToList(Normalizer.normalize(fraction.group(3), Normalizer.Form.NFKC));
        return quotient(integer(parts.get(0)), integer(parts.get(1)), cursor.since(start));
    }

    private static Rational quotient(BigInteger numerator, BigInteger denominator, Span span) {
        if (denominator.signum() == 0) {
            throw span.error(span.brief() + " divides by zero");
        }
        // Euclid's algorithm is too slow for the longest numbers, and those that are dyadic need none.
        int twos = denominator.getLowestSetBit();
        BigInteger[] divided = numerator.divideAndRemainder(denominator.shiftRight(twos));
        if (divided[1].signum() == 0) {
            Dyadic number = Dyadic.of(divided[0], twos);
            return new Rational(number.numerator(), number.denominator());
        }
        if (Math.max(numerator.bitLength(), denominator.bitLength()) > NormalForm.MOST_BITS) {
            throw span.error(
                    "a fraction that is not dyadic is past the limit of " + NormalForm.MOST_BITS + " binary digits");
        }
        return Rational.of(numerator, denominator);
    }

    /** Reads plain, raised or lowered digits. Long ones go by halves, since BigInteger alone is quadratic. */
    static BigInteger integer(String digits) {
        if (digits.length() <= DIGITS_READ_AT_ONCE) {
            return new BigInteger(
                    isDigit(digits.charAt(0)) ? digits : Normalizer.normalize(digits, Normalizer.Form.NFKC));
        }
        Budget.poll();
        int low = digits.length() / 2;
        int split = digits.length() - low;
        return integer(digits.substring(0, split))
                .multiply(BigInteger.TEN.pow(low))
                .add(integer(digits.substring(split)));
    }

    /** Writes plain digits in another alphabet of ten. */
    static String small(BigInteger number, String alphabet) {
        StringBuilder small = new StringBuilder();
        number.toString().chars().forEach(digit -> small.append(alphabet.charAt(digit - '0')));
        return small.toString();
    }
}
