package org.hackenbench.value.surreal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** From a normal form to its signs, by Gonshor's theorems 5.11 and 5.12. {@link TermReader} goes the other way. */
final class SignExpansion {
    private static final int MOST_DIGITS = 2000;
    private static final int MOST_SERIES_TERMS = 60;

    private SignExpansion() {}

    static Signs of(Surreal number) {
        return number.normalForm().map(SignExpansion::of).orElseGet(() -> series(number));
    }

    static Signs of(NormalForm form) {
        List<Signs.Piece> pieces = new ArrayList<>();
        NormalForm.Term before = null;
        for (NormalForm.Term term : form.terms()) {
            pieces.addAll(term(before, term).pieces());
            before = term;
        }
        return new Signs(pieces);
    }

    /**
     * With whole exponents, the signs of a term below ω⁰ depend only on its distance from the last. So they go round when
     * the remainders do, and in any case ω terms make ω² signs.
     */
    private static Signs series(Surreal number) {
        boolean whole = number.isInLowestTerms()
                && Stream.of(number.numerator(), number.denominator())
                        .flatMap(form -> form.terms().stream())
                        .allMatch(term -> term.exponent().isInteger());
        LongDivision division = new LongDivision(number.numerator(), number.denominator());
        Map<List<Object>, Integer> visits = new HashMap<>();
        List<Signs.Piece> pieces = new ArrayList<>();
        NormalForm.Term before = null;
        for (int i = 0; i < MOST_SERIES_TERMS && pieces.size() < MOST_DIGITS && division.hasNext(); i++) {
            NormalForm.Term term = division.next();
            pieces.addAll(term(before, term).pieces());
            before = term;
            if (whole
                    && term.exponent().signum() <= 0
                    && pieces.stream().noneMatch(Signs.Unwritten.class::isInstance)) {
                NormalForm remainder = division.remainder()
                        .times(NormalForm.power(term.exponent().negate()));
                Integer earlier =
                        visits.putIfAbsent(List.of(remainder, term.coefficient().isDyadic()), pieces.size());
                if (earlier != null) {
                    return new Signs(pieces.subList(0, earlier))
                            .then(new Signs(pieces.subList(earlier, pieces.size())).forEver());
                }
            }
        }
        if (division.hasNext()) {
            boolean small = whole && before != null && before.exponent().signum() <= 0;
            pieces.add(new Signs.Unwritten(
                    "this needs all the signs of a quotient whose normal form has no end, and they are not seen to repeat",
                    small ? Optional.of(Ordinal.of(2).power()) : Optional.empty()));
        }
        return new Signs(pieces);
    }

    /** An exponent loses the minuses that it shares with the one before, and one more after a coefficient that is not dyadic. */
    private static Signs term(NormalForm.@Nullable Term before, NormalForm.Term term) {
        Signs exponent = of(term.exponent());
        if (before != null) {
            Signs.Fork fork = of(before.exponent()).fork(exponent);
            boolean oneMore = fork.first().isEmpty() && !before.coefficient().isDyadic();
            exponent = Signs.of(1, fork.shared().pluses())
                    .then(oneMore ? fork.second().cutAt(Ordinal.ONE).above() : fork.second());
        }
        return monomial(exponent, term.coefficient().abs())
                .times(term.coefficient().signum());
    }

    /** After a first plus, each sign of the exponent stands ω^(p + 1) times, and each later one of the coefficient ω^p times. Here p counts the exponent's pluses so far. */
    private static Signs monomial(Signs exponent, Rational coefficient) {
        List<Signs.Piece> pieces = new ArrayList<>(List.of(new Signs.Run(1, Ordinal.ONE)));
        Ordinal pluses = Ordinal.ZERO;
        for (Signs.Piece piece : exponent.pieces()) {
            if (piece instanceof Signs.Unwritten unwritten) {
                pieces.add(new Signs.Unwritten(unwritten.reason(), Optional.empty()));
                return new Signs(pieces);
            }
            Signs own = new Signs(List.of(piece));
            if (piece instanceof Signs.Cycle cycle) {
                // Its first lap is written, since that is enough to place most other numbers against it.
                pieces.addAll(runs(cycle.body(), pluses));
                pieces.add(new Signs.Unwritten(
                        "this needs all the signs of a number whose runs grow for ever, which no word with brackets spells",
                        Optional.of(pluses.then(own.pluses()).power())));
            } else {
                pieces.addAll(runs(own, pluses));
            }
            pluses = pluses.then(own.pluses());
        }
        return new Signs(pieces).then(afterFirst(coefficient).scaled(1, pluses));
    }

    private static List<Signs.Piece> runs(Signs exponent, Ordinal earlier) {
        List<Signs.Piece> pieces = new ArrayList<>();
        Ordinal pluses = earlier;
        for (Signs.Piece piece : exponent.pieces()) {
            if (!(piece instanceof Signs.Run run)) {
                break;
            }
            pluses = run.sign() > 0 ? pluses.then(run.length()) : pluses;
            pieces.add(new Signs.Run(
                    run.sign(), run.sign() > 0 ? pluses.power() : run.length().inBlocks(pluses.then(Ordinal.ONE))));
        }
        return pieces;
    }

    /** Berlekamp's rule for a positive fraction: the whole part, a plus and a minus as the point, and the binary digits but for a last 1. */
    private static Signs afterFirst(Rational real) {
        if (real.isWhole()) {
            return Signs.of(1, Ordinal.of(real.numerator().subtract(BigInteger.ONE)));
        }
        Signs point = Signs.of(1, Ordinal.of(real.floor())).then(-1, Ordinal.ONE);
        BigInteger whole = real.denominator();
        int opening = whole.getLowestSetBit();
        List<Signs.Piece> digits = new ArrayList<>();
        BigInteger remainder = real.numerator().mod(whole);
        BigInteger start = null;
        while (!remainder.shiftLeft(1).equals(whole)) {
            if (remainder.equals(start)) {
                return point.then(new Signs(digits.subList(0, opening)))
                        .then(new Signs(digits.subList(opening, digits.size())).forEver());
            }
            if (digits.size() == MOST_DIGITS) {
                digits.add(new Signs.Unwritten(
                        "this fraction's signs are past the limit of " + MOST_DIGITS + " binary digits",
                        Optional.of(real.isDyadic() ? Ordinal.of(opening - 1 - MOST_DIGITS) : Ordinal.OMEGA)));
                break;
            }
            start = digits.size() == opening ? remainder : start;
            digits.add(new Signs.Run(remainder.shiftLeft(1).compareTo(whole) > 0 ? 1 : -1, Ordinal.ONE));
            remainder = remainder.shiftLeft(1).mod(whole);
        }
        return point.then(new Signs(digits));
    }
}
