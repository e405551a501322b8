package org.hackenbench.value.surreal;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.jspecify.annotations.Nullable;

/** Conway's normal form with finitely many terms r·ω^y, where r is a fraction and y is such a form again. */
public final class NormalForm implements Comparable<NormalForm> {
    public static final int MOST_TERMS = 200;
    /** How many exponents may stand on one another. */
    public static final int MOST_LEVELS = 8;

    public static final int MOST_BITS = 40_000;

    public static final NormalForm ZERO = new NormalForm(List.of());
    public static final NormalForm ONE = of(Rational.ONE);

    private final List<Term> terms;
    private final int levels;
    private final int hash;

    /** The coefficient is never 0. */
    public record Term(Rational coefficient, NormalForm exponent) {}

    /** A form is past one of the limits above. */
    static final class TooLarge extends LimitException {
        private static final long serialVersionUID = 1;

        TooLarge(String limit) {
            super("this number's normal form is past the limit of " + limit);
        }
    }

    /** The exponents decrease. */
    NormalForm(List<Term> terms) {
        int highest = 0;
        for (Term term : terms) {
            highest = Math.max(highest, term.exponent.isZero() ? 0 : term.exponent.levels + 1);
            if (term.coefficient.bits() > MOST_BITS) {
                throw new TooLarge(MOST_BITS + " binary digits in a coefficient");
            }
        }
        if (terms.size() > MOST_TERMS || highest > MOST_LEVELS) {
            throw new TooLarge(highest > MOST_LEVELS ? MOST_LEVELS + " levels of exponents" : MOST_TERMS + " terms");
        }
        this.terms = List.copyOf(terms);
        levels = highest;
        hash = terms.hashCode();
    }

    public static NormalForm of(Rational real) {
        return of(real, ZERO);
    }

    public static NormalForm of(Rational coefficient, NormalForm exponent) {
        return coefficient.signum() == 0 ? ZERO : new NormalForm(List.of(new Term(coefficient, exponent)));
    }

    /** Returns ω to a power. */
    public static NormalForm power(NormalForm exponent) {
        return of(Rational.ONE, exponent);
    }

    /** The greatest first. */
    public List<Term> terms() {
        return terms;
    }

    public boolean isZero() {
        return terms.isEmpty();
    }

    public int signum() {
        return isZero() ? 0 : terms.get(0).coefficient.signum();
    }

    /** The greatest exponent. The form must not be 0. */
    public NormalForm degree() {
        return terms.get(0).exponent;
    }

    /** The least exponent. The form must not be 0. */
    public NormalForm order() {
        return terms.get(terms.size() - 1).exponent;
    }

    public Rational coefficient(NormalForm exponent) {
        return terms.stream()
                .filter(term -> term.exponent.equals(exponent))
                .map(Term::coefficient)
                .findFirst()
                .orElse(Rational.ZERO);
    }

    public Optional<Rational> rational() {
        return levels == 0 ? Optional.of(isZero() ? Rational.ZERO : terms.get(0).coefficient) : Optional.empty();
    }

    public boolean isInteger() {
        return rational().filter(Rational::isWhole).isPresent();
    }

    /** The terms whose exponents pass a test. */
    public NormalForm keeping(Predicate<NormalForm> exponent) {
        return new NormalForm(
                terms.stream().filter(term -> exponent.test(term.exponent)).toList());
    }

    public NormalForm negate() {
        return new NormalForm(terms.stream()
                .map(term -> new Term(term.coefficient.negate(), term.exponent))
                .toList());
    }

    public NormalForm plus(NormalForm other) {
        return isZero() ? other : other.isZero() ? this : sum(Stream.concat(terms.stream(), other.terms.stream()));
    }

    public NormalForm minus(NormalForm other) {
        return plus(other.negate());
    }

    public NormalForm times(NormalForm other) {
        return sum(terms.stream()
                .flatMap(one -> other.terms.stream()
                        .map(two ->
                                new Term(one.coefficient.times(two.coefficient), one.exponent.plus(two.exponent)))));
    }

    /** This form divided by one term. */
    NormalForm over(Term term) {
        return times(of(term.coefficient.inverse(), term.exponent.negate()));
    }

    private static NormalForm sum(Stream<Term> terms) {
        Map<NormalForm, Rational> sums = new TreeMap<>(Comparator.reverseOrder());
        terms.forEach(term -> {
            Budget.poll();
            sums.merge(term.exponent, term.coefficient, Rational::plus);
        });
        return new NormalForm(sums.entrySet().stream()
                .filter(sum -> sum.getValue().signum() != 0)
                .map(sum -> new Term(sum.getValue(), sum.getKey()))
                .toList());
    }

    /** The first term in which two forms differ decides. */
    @Override
    public int compareTo(NormalForm other) {
        for (int i = 0; i < Math.max(terms.size(), other.terms.size()); i++) {
            int higher = i == terms.size()
                    ? -1
                    : i == other.terms.size() ? 1 : terms.get(i).exponent.compareTo(other.terms.get(i).exponent);
            int order = higher > 0
                    ? terms.get(i).coefficient.signum()
                    : higher < 0
                            ? -other.terms.get(i).coefficient.signum()
                            : terms.get(i).coefficient.compareTo(other.terms.get(i).coefficient);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof NormalForm that && hash == that.hash && terms.equals(that.terms));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** For debugging only. */
    @Override
    public String toString() {
        return rational()
                .map(Rational::toString)
                .orElseGet(() -> terms.stream()
                        .map(term -> term.coefficient + "w^" + term.exponent)
                        .collect(joining(" + ", "(", ")")));
    }
}
