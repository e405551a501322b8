package org.hackenbench.value.surreal;

import java.util.Optional;

/**
 * A place between numbers: a path down their tree that ends by going one way for ever.
 *
 * @param way 1 if the path goes on with pluses, and -1 for minuses
 */
public record Gap(Signs path, int way) implements Comparable<Gap> {
    /** The place below all numbers. */
    public static final Gap BOTTOM = new Gap(Signs.EMPTY, -1);

    /** Just above a number. */
    public static Gap above(Surreal number) {
        return new Gap(Signs.of(number).then(1, Ordinal.ONE), -1);
    }

    /** Just below a number. */
    public static Gap below(Surreal number) {
        return above(number.negate()).negate();
    }

    /** Below a number and all that is born from it later, and above all else that is less. */
    static Gap belowBranch(Signs number) {
        return new Gap(number, -1);
    }

    public Gap negate() {
        return new Gap(path.times(-1), -way);
    }

    /** The simplest number above this and below another gap, which is where their paths part. */
    public Optional<Surreal> simplestBelow(Gap other) {
        Signs.Fork fork = fork(other);
        return order(fork, other) < 0 ? Optional.of(fork.shared().number()) : Optional.empty();
    }

    @Override
    public int compareTo(Gap other) {
        return order(fork(other), other);
    }

    private int order(Signs.Fork fork, Gap other) {
        return Integer.compare(
                fork.first().isEmpty() ? way : fork.first().first(),
                fork.second().isEmpty() ? other.way : fork.second().first());
    }

    private Signs.Fork fork(Gap other) {
        Signs.Fork fork = path.fork(other.path);
        boolean mine = fork.first().isEmpty();
        Signs longer = mine ? fork.second() : fork.first();
        if (mine == fork.second().isEmpty() || longer.first() != (mine ? way : other.way)) {
            return fork;
        }
        SignReader reader = new SignReader(longer);
        Signs.Run run = reader.take();
        return new Signs.Fork(
                fork.shared().then(run.sign(), run.length()),
                mine ? Signs.EMPTY : reader.rest(),
                mine ? reader.rest() : Signs.EMPTY);
    }
}
