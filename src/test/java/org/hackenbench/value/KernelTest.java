package org.hackenbench.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.compute.CacheMemory;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;

/** The kernel's shortcuts (stop tests, number translation, inline ups and stars, caches) against the definitions. */
class KernelTest {
    @Property(seed = Samples.SEED, tries = 1500)
    void canonicalFormIsThePlainOne(@ForAll long seed) {
        Form form = new Samples(seed).form(3);
        assertThat(Plain.of(Game.valueOf(form))).isEqualTo(Plain.of(form).canonical());
    }

    @Property(seed = Samples.SEED, tries = 1000)
    void orderSumNegativeAndBirthday(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game g = samples.game();
        Game h = samples.game();
        assertThat(g.isAtMost(h)).isEqualTo(Plain.of(g).isAtMost(Plain.of(h)));
        assertThat(Plain.of(g.plus(h))).isEqualTo(Plain.of(g).plus(Plain.of(h)));
        assertThat(Plain.of(g.negate())).isEqualTo(Plain.of(g).negate());
        assertThat(g.birthday()).isEqualTo(Plain.of(g).birthday());
    }

    @Property(seed = Samples.SEED)
    void numbersUpsAndStarsAreHeldInline(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Dyadic number = samples.number(2, 2);
        int ups = samples.below(9) - 4;
        int star = samples.below(6);
        Plain sum = Plain.of(Game.of(number)).plus(Plain.of(Game.nimber(star)));
        for (int i = 0; i < Math.abs(ups); i++) {
            sum = sum.plus(ups > 0 ? Plain.of(Game.UP) : Plain.of(Game.UP).negate());
        }
        Game inline = Game.of(number, BigInteger.valueOf(ups), BigInteger.valueOf(star));
        assertThat(Plain.of(inline)).isEqualTo(sum);
        assertThat(inline.birthday()).isEqualTo(sum.birthday());
        assertThat(inline.outcome()).isEqualTo(sum.outcome());
    }

    @Property(seed = Samples.SEED)
    void remoteStarsActAlike(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game game = samples.allSmall(4);
        Game star = Game.nimber(samples.below(12));
        assertThat(SplitSum.of(List.of(game, star)).outcome())
                .isEqualTo(Plain.of(game).plus(Plain.of(star)).outcome());
    }

    @Property(seed = Samples.SEED)
    void stopsBoundTheNumbersThatAGameIsConfusedWith(@ForAll long seed) {
        Game game = new Samples(seed).game();
        Dyadic hair = Dyadic.of(1, 7);
        for (Player player : Player.values()) {
            assertThat(Plain.of(Game.of(game.stop(player).plus(hair.times(player.sign()))))
                            .isAsGoodAs(Plain.of(game), player))
                    .isTrue();
            assertThat(Plain.of(Game.of(game.stop(player).minus(hair.times(player.sign()))))
                            .isAsGoodAs(Plain.of(game), player))
                    .isFalse();
        }
    }

    @Property(seed = Samples.SEED)
    void switchesArePlayedHottestFirst(@ForAll long seed) {
        Samples samples = new Samples(seed);
        List<Game> terms = Stream.generate(() -> samples.number(2, 1))
                .limit(1 + samples.below(4))
                .map(low ->
                        Game.of(List.of(Game.of(low.plus(Dyadic.of(1 + samples.below(4), 1)))), List.of(Game.of(low))))
                .toList();
        Switches switches = Switches.of(terms).orElseThrow();
        Plain sum = terms.stream().map(Plain::of).reduce(Plain.ZERO, Plain::plus);
        assertThat(Plain.of(SplitSum.of(terms).value())).isEqualTo(sum);
        assertThat(switches.stop(Player.LEFT))
                .isEqualTo(SplitSum.of(terms).value().stop(Player.LEFT));
        assertThat(switches.outcome()).isIn(Optional.empty(), Optional.of(sum.outcome()));
    }

    @Property(seed = Samples.SEED)
    void oneEdgeCarriesABranchAsAnOrdinalSum(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game branch =
                samples.below(2) == 0 ? samples.game() : samples.allSmall(3).plus(samples.number(3, 2));
        assertThat(Plain.of(OrdinalSum.ofStar(branch)))
                .isEqualTo(Plain.of(Game.STAR).carrying(Plain.of(branch)).canonical());
        for (Player owner : Player.values()) {
            assertThat(Plain.of(OrdinalSum.ofUnit(owner, branch)))
                    .isEqualTo(Plain.of(Game.of(owner.sign()))
                            .carrying(Plain.of(branch))
                            .canonical());
        }
    }

    @Property(seed = Samples.SEED, tries = 2000)
    void dyadicsAgreeWithDecimalsOnBothSidesOfALong(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<Dyadic> any = () -> Dyadic.of(
                new BigInteger(random.nextInt(70), random).multiply(BigInteger.valueOf(random.nextInt(3) - 1)),
                random.nextInt(4) * random.nextInt(25));
        Function<Dyadic, BigDecimal> exact = x -> new BigDecimal(x.numerator()).divide(new BigDecimal(x.denominator()));
        Dyadic a = any.get();
        Dyadic b = any.get();
        int power = random.nextInt(70);
        assertThat(exact.apply(a.minus(b))).isEqualByComparingTo(exact.apply(a).subtract(exact.apply(b)));
        assertThat(exact.apply(a.scaled(power)))
                .isEqualByComparingTo(
                        exact.apply(a).multiply(BigDecimal.valueOf(2).pow(power)));
        assertThat(exact.apply(a.floor())).isEqualByComparingTo(exact.apply(a).setScale(0, RoundingMode.FLOOR));
        assertThat(Integer.signum(a.compareTo(b))).isEqualTo(exact.apply(a).compareTo(exact.apply(b)));
        assertThat(a.plus(b).minus(b)).isEqualTo(a);
    }

    @Test
    void droppingTheCachesChangesNoValue() {
        Game before = Samples.value("{3||2|1} + {1|^} + Domineering(3x3)");
        CacheMemory.clear();
        assertThat(Samples.value("Domineering(3x3) + {1|^} + {3||2|1}")).isEqualTo(before);
    }

    @Test
    void serialNumbersRunOutForOneEpochOnly() {
        OrderCache cache = new OrderCache(6);
        List<GameShape> shapes = IntStream.range(0, 40)
                .mapToObj(n -> Samples.value("{" + (901 + n) + "|-7||-900}").shape)
                .toList();
        for (int i = 1; i < shapes.size(); i++) {
            cache.put(shapes.get(i - 1), shapes.get(i), Dyadic.ZERO, i % 3 == 0);
            assertThat(cache.get(shapes.get(i - 1), shapes.get(i), Dyadic.ZERO)).isEqualTo(i % 3 == 0);
            for (int earlier = 1; earlier < i; earlier++) {
                assertThat(cache.get(shapes.get(earlier - 1), shapes.get(earlier), Dyadic.ZERO))
                        .isIn(null, earlier % 3 == 0);
                assertThat(cache.get(shapes.get(i), shapes.get(earlier), Dyadic.ZERO))
                        .isNull();
            }
        }
        assertThat(cache.get(shapes.get(0), shapes.get(1), Dyadic.ZERO)).isNull();
    }
}
