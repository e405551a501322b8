package org.hackenbench.value.surreal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurrealTest {
    private static final Surreal OMEGA = Surreal.OMEGA;
    private final Random random = new Random(33);

    private Rational real() {
        return Rational.of(BigInteger.valueOf(random.nextInt(19) - 9), BigInteger.valueOf(1 + random.nextInt(8)));
    }

    /** Its exponents are whole at depth 0, and otherwise forms again. */
    private NormalForm form(int depth) {
        NormalForm form = NormalForm.ZERO;
        for (int terms = random.nextInt(4); terms > 0; terms--) {
            form = form.plus(NormalForm.of(
                    real(), depth > 0 ? form(depth - 1) : NormalForm.of(Rational.of(random.nextInt(5) - 2))));
        }
        return form;
    }

    /** One whose signs can all be read, which they cannot if an exponent has a coefficient that is not dyadic. */
    private Surreal writable() {
        NormalForm form = NormalForm.ZERO;
        for (int terms = random.nextInt(4); terms > 0; terms--) {
            NormalForm exponent = NormalForm.of(Rational.of(
                    BigInteger.valueOf(random.nextInt(13) - 6), BigInteger.ONE.shiftLeft(random.nextInt(3))));
            if (random.nextInt(4) == 0) {
                exponent = exponent.plus(NormalForm.of(
                        Rational.of(random.nextInt(5) - 2), NormalForm.of(Rational.of(random.nextInt(4) - 1))));
            }
            form = form.plus(NormalForm.of(real(), exponent));
        }
        return Surreal.of(form);
    }

    private Surreal quotient(int depth) {
        NormalForm below = form(depth);
        return below.isZero()
                ? Surreal.of(form(depth))
                : Surreal.of(form(depth)).over(Surreal.of(below));
    }

    private String word(int depth) {
        StringBuilder word = new StringBuilder();
        for (int pieces = 1 + random.nextInt(3); pieces > 0; pieces--) {
            word.append(
                    depth > 0 && random.nextInt(3) == 0
                            ? "[" + word(depth - 1) + "]"
                            : random.nextBoolean() ? "B" : "R");
        }
        return word.toString();
    }

    private static Surreal number(String word) {
        return StalkWord.read(word).number();
    }

    private static int order(Signs one, Signs other) {
        Signs.Fork fork = one.fork(other);
        return Integer.compare(fork.first().first(), fork.second().first());
    }

    @ParameterizedTest
    @CsvSource({"0,100", "1,10"})
    void theyAreAnOrderedField(int depth, int trials) {
        for (int i = 0; i < trials; i++) {
            Surreal x = quotient(depth);
            Surreal y = depth == 0 ? quotient(0) : Surreal.of(form(depth));
            Surreal z = Surreal.of(form(depth));
            assertThat(x.plus(y).plus(z))
                    .isEqualTo(z.plus(y).plus(x))
                    .hasSameHashCodeAs(z.plus(y).plus(x));
            assertThat(x.times(y).times(z)).isEqualTo(z.times(y).times(x));
            assertThat(x.times(y.plus(z))).isEqualTo(x.times(y).plus(x.times(z)));
            assertThat(x.plus(y).minus(y)).isEqualTo(x);
            assertThat(x.times(y).signum()).isEqualTo(x.signum() * y.signum());
            assertThat(Integer.signum(x.plus(z).compareTo(y.plus(z))))
                    .isEqualTo(x.minus(y).signum());
            if (y.signum() != 0) {
                assertThat(x.over(y).times(y)).isEqualTo(x);
            }
        }
    }

    @Test
    void orderAgreesWithSignsAndSignsReadBack() {
        for (int i = 0; i < 600; i++) {
            Surreal x = writable();
            Surreal y = random.nextBoolean() ? writable() : x.plus(writable());
            assertThat(Signs.of(x).number()).isEqualTo(x);
            assertThat(order(Signs.of(x), Signs.of(y))).as("%s and %s", x, y).isEqualTo(Integer.signum(x.compareTo(y)));
        }
    }

    @Test
    void everyWordThatHasANumberIsThatNumbersSigns() {
        int valued = 0;
        for (int i = 0; i < 300; i++) {
            String word = word(2) + word(1);
            Optional<Integer> order = Budget.attempt(() -> order(Signs.of(number(word)), StalkWord.read(word)));
            assertThat(order.orElse(0)).as(word).isZero();
            valued += order.isPresent() ? 1 : 0;
        }
        assertThat(valued).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource({"BR[RB],ω", "[B]R,ω+1", "B[B],ω", "[[B]][B]BB,ω²+ω+2", "[B[R]],ω²"})
    void aWordIsAsLongAsItsOrdinalSum(String word, String length) {
        Map<String, Surreal> lengths = Map.of(
                "ω",
                OMEGA,
                "ω+1",
                OMEGA.plus(Surreal.ONE),
                "ω²",
                OMEGA.times(OMEGA),
                "ω²+ω+2",
                OMEGA.times(OMEGA).plus(OMEGA).plus(Surreal.of(2)));
        assertThat(Signs.of(number(word)).length().number()).isEqualTo(lengths.get(length));
    }

    @Test
    void theBooksNumbersHaveTheirWords() {
        Surreal third = Surreal.ONE.over(Surreal.of(3));
        Surreal epsilon = Surreal.ONE.over(OMEGA);
        Map.of(
                        third,
                        "BR[RB]",
                        Surreal.of(Rational.HALF).plus(epsilon),
                        "BRB[R]",
                        third.plus(epsilon),
                        "BR[RB]B",
                        OMEGA.power(Surreal.of(Rational.HALF)).orElseThrow(),
                        "[B][[R]]",
                        OMEGA.over(Surreal.of(2)),
                        "[B][R]",
                        epsilon.times(epsilon),
                        "B[R][R]",
                        OMEGA.power(OMEGA.negate()).orElseThrow(),
                        "B[[R]]",
                        Surreal.ONE.over(OMEGA.minus(Surreal.ONE)),
                        "B[R][B[R]]")
                .forEach((number, word) -> {
                    assertThat(StalkWord.spell(Signs.of(number))).isEqualTo(word);
                    assertThat(number(word)).isEqualTo(number);
                });
    }

    @Test
    void whatCannotBeSpeltStillHasABirthday() {
        Surreal third = Surreal.ONE.over(Surreal.of(3));
        Map.of(
                        OMEGA.power(third).orElseThrow(),
                        Ordinal.OMEGA.power(),
                        OMEGA.power(OMEGA).orElseThrow(),
                        Ordinal.OMEGA.power(),
                        Surreal.ONE.over(Surreal.of(1_000_003)),
                        Ordinal.OMEGA,
                        Surreal.ONE.over(OMEGA.minus(Surreal.of(2))),
                        Ordinal.of(2).power())
                .forEach((number, day) -> {
                    assertThat(Signs.of(number).length()).isEqualTo(day);
                    assertThatThrownBy(() -> StalkWord.spell(Signs.of(number))).isInstanceOf(LimitException.class);
                });
    }

    @Test
    void finiteBeginningsCloseInOnAStalk() {
        for (int i = 0; i < 200; i++) {
            String start = word(0) + "BR";
            String lap = word(0) + "RB";
            Surreal whole = number(start + "[" + lap + "]");
            for (int laps = 1; laps < 6; laps++) {
                Surreal error = number(start + lap.repeat(laps)).minus(whole);
                assertThat(error.signum()).isEqualTo(lap.startsWith("B") ? -1 : 1);
                assertThat(error.abs())
                        .isLessThan(
                                Surreal.of(Rational.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(laps * lap.length()))));
            }
        }
    }

    @Test
    void theSimplestNumberBetweenTwoFitsAndNoBeginningOfItDoes() {
        for (int i = 0; i < 600; i++) {
            Surreal low = writable();
            Surreal high = low.plus(writable());
            Optional<Surreal> simplest = Gap.above(low).simplestBelow(Gap.below(high));
            assertThat(simplest.isPresent()).isEqualTo(low.compareTo(high) < 0);
            if (simplest.isPresent()) {
                assertThat(simplest.get()).isStrictlyBetween(low, high);
                Signs signs = Signs.of(simplest.get());
                Stream.of(
                                Ordinal.ZERO,
                                Ordinal.ONE,
                                Ordinal.of(3),
                                Ordinal.OMEGA,
                                Ordinal.OMEGA.then(Ordinal.ONE),
                                Ordinal.of(2).power())
                        .filter(height -> height.isBelow(signs.length()))
                        .map(height -> signs.cutAt(height).below().number())
                        .forEach(simpler -> assertThat(low.compareTo(simpler) < 0 && simpler.compareTo(high) < 0)
                                .isFalse());
            }
        }
    }

    @Test
    void theTopOfAProgressionIsAboveItsTermsAndBelowAllThatIsAboveThem() {
        List<Rational> ratios = Stream.of(2, 1, 4, -1, -2, -4, 0)
                .map(half -> Rational.of(half).times(Rational.HALF))
                .toList();
        for (int i = 0; i < 200; i++) {
            Progression terms = new Progression(
                    Surreal.of(form(0)), Surreal.of(form(0)), Surreal.of(ratios.get(random.nextInt(ratios.size()))));
            Surreal other = random.nextBoolean()
                    ? Surreal.of(form(0))
                    : terms.first()
                            .plus(terms.difference().times(Surreal.of(real())))
                            .plus(Surreal.of(form(0)));
            // No coefficient here is large or fine enough to tell the 300th term from all later ones.
            boolean reached = IntStream.of(0, 1, 300, 301)
                    .anyMatch(index -> terms.term(BigInteger.valueOf(index)).compareTo(other) >= 0);
            assertThat(Gap.below(other).compareTo(terms.top()) < 0)
                    .as("%s against %s", terms, other)
                    .isEqualTo(reached);
        }
    }

    @Test
    void formsPastTheLimitsAreRefused() {
        Surreal tower = OMEGA;
        for (int i = 1; i < NormalForm.MOST_LEVELS; i++) {
            tower = OMEGA.power(tower).orElseThrow();
        }
        Surreal highest = tower;
        assertThatThrownBy(() -> OMEGA.power(highest)).hasMessageContaining("8 levels");
        assertThat(OMEGA.plus(Surreal.ONE)
                        .power(Surreal.of(199))
                        .orElseThrow()
                        .numerator()
                        .terms())
                .hasSize(200);
        assertThatThrownBy(() -> OMEGA.plus(Surreal.ONE).power(Surreal.of(200))).hasMessageContaining("200 terms");
    }
}
