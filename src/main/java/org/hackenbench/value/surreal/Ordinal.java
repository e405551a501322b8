package org.hackenbench.value.surreal;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An ordinal in Cantor's normal form. Its sums are the ordinal ones, in which 1 + ω is ω. */
public record Ordinal(NormalForm form) implements Comparable<Ordinal> {
    public static final Ordinal ZERO = of(0);
    public static final Ordinal ONE = of(1);
    public static final Ordinal OMEGA = ONE.power();

    public static Ordinal of(long whole) {
        return of(BigInteger.valueOf(whole));
    }

    public static Ordinal of(BigInteger whole) {
        return new Ordinal(NormalForm.of(Rational.of(whole)));
    }

    static Optional<Ordinal> of(NormalForm form) {
        boolean ordinal = form.terms().stream()
                .allMatch(term -> term.coefficient().isWhole()
                        && term.coefficient().signum() > 0
                        && of(term.exponent()).isPresent());
        return ordinal ? Optional.of(new Ordinal(form)) : Optional.empty();
    }

    public Surreal number() {
        return Surreal.of(form);
    }

    public boolean isZero() {
        return form.isZero();
    }

    public boolean isFinite() {
        return form.isInteger();
    }

    public boolean isBelow(Ordinal other) {
        return compareTo(other) < 0;
    }

    /** What is left over after the last multiple of ω. */
    public BigInteger finitePart() {
        return form.coefficient(NormalForm.ZERO).numerator();
    }

    public Ordinal infinitePart() {
        return new Ordinal(form.keeping(exponent -> !exponent.isZero()));
    }

    /** Returns ω to this power. */
    public Ordinal power() {
        return new Ordinal(NormalForm.power(form));
    }

    /** The exponent of the greatest power of ω in it. It must not be 0. */
    public Ordinal degree() {
        return new Ordinal(form.degree());
    }

    /** This, and then another, which swallows all lower powers of ω. */
    public Ordinal then(Ordinal other) {
        return other.isZero()
                ? this
                : new Ordinal(form.keeping(exponent -> exponent.compareTo(other.form.degree()) >= 0)
                        .plus(other.form));
    }

    /** What is left when a beginning, which is no longer than this, is taken away. */
    public Ordinal after(Ordinal beginning) {
        NormalForm difference = form.minus(beginning.form);
        if (difference.isZero()) {
            return ZERO;
        }
        NormalForm lower = form.keeping(exponent -> exponent.compareTo(difference.degree()) < 0);
        return new Ordinal(new NormalForm(difference.terms().subList(0, 1)).plus(lower));
    }

    /** The length of ω copies of this, one after another. */
    public Ordinal forEver() {
        return isZero() ? ZERO : degree().then(ONE).power();
    }

    /** The ordinal just before this one, or else the first three of a sequence that has it as its limit. It must not be 0. */
    List<Ordinal> approach() {
        Ordinal last = new Ordinal(form.order());
        Ordinal start = new Ordinal(form.minus(last.power().form));
        if (last.isZero()) {
            return List.of(start);
        }
        List<Ordinal> powers = Lists.transform(last.approach(), Ordinal::power);
        return powers.size() > 1
                ? Lists.transform(powers, start::then)
                : Stream.iterate(start, step -> step.then(powers.get(0)))
                        .limit(3)
                        .toList();
    }

    /** The length of this many blocks, each as long as ω to a power. */
    Ordinal inBlocks(Ordinal power) {
        return new Ordinal(new NormalForm(form.terms().stream()
                .map(term -> new NormalForm.Term(term.coefficient(), power.then(new Ordinal(term.exponent())).form))
                .toList()));
    }

    /** How many whole blocks of that kind there are in this. */
    Ordinal blocks(Ordinal power) {
        return new Ordinal(new NormalForm(form.keeping(exponent -> exponent.compareTo(power.form) >= 0).terms().stream()
                .map(term -> new NormalForm.Term(term.coefficient(), new Ordinal(term.exponent()).after(power).form))
                .toList()));
    }

    /** Ordinal heaps add digit by digit in base ω, each digit as finite heaps do (Conway). */
    public Ordinal nimSum(Ordinal other) {
        return new Ordinal(Stream.concat(form.terms().stream(), other.form.terms().stream())
                .map(NormalForm.Term::exponent)
                .distinct()
                .map(exponent -> NormalForm.of(
                        Rational.of(form.coefficient(exponent)
                                .numerator()
                                .xor(other.form.coefficient(exponent).numerator())),
                        exponent))
                .reduce(NormalForm.ZERO, NormalForm::plus));
    }

    @Override
    public int compareTo(Ordinal other) {
        return form.compareTo(other.form);
    }

    @Override
    public String toString() {
        return form.toString();
    }
}
