package org.hackenbench.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.IntMath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' own names, relations and rules, against the definitions. */
class DefinitionTest {
    private static String answer(String text) {
        return Samples.EVALUATOR.answer(text).print(Format.TEXT);
    }

    private static Plain plain(String text) {
        return Plain.of(Samples.value(text));
    }

    @Property(seed = Samples.SEED, tries = 300)
    void relationsFollowTheOrder(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game g = samples.game();
        Game h = samples.below(5) == 0 ? g : samples.game();
        boolean atMost = Plain.of(g).isAtMost(Plain.of(h));
        boolean atLeast = Plain.of(h).isAtMost(Plain.of(g));
        Map<String, Boolean> truths = Map.of(
                "==",
                atMost && atLeast,
                "≠",
                !(atMost && atLeast),
                "<",
                atMost && !atLeast,
                ">",
                atLeast && !atMost,
                "\\le",
                atMost,
                ">=",
                atLeast,
                "<|",
                !atLeast,
                "|>",
                !atMost,
                "||",
                !atMost && !atLeast);
        truths.forEach((sign, truth) -> {
            String text = "G := " + Printer.name(g, Format.TEXT) + "; G " + sign + " "
                    + Printer.name(h, samples.oneOf(List.of(Format.values())));
            assertThat(answer(text)).as(text).isEqualTo(truth.toString());
        });
    }

    @Property(seed = Samples.SEED, tries = 200)
    void multiplesOrdinalSumsAndRulesOfGamesAreWhatTheySay(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game g = samples.game();
        Game h = samples.game();
        String names = "G := " + Printer.name(g, Format.BRACES) + "; H := " + Printer.name(h, Format.TEXT) + "; ";
        Plain tree = Plain.of(g);
        assertThat(plain(names + "3·G")).isEqualTo(tree.plus(tree).plus(tree));
        assertThat(plain(names + "G:H")).isEqualTo(tree.carrying(Plain.of(h)).canonical());
        assertThat(plain(names + "T(A, B) := {A | -B, 0}; T(H, G)"))
                .isEqualTo(Plain.of(List.of(Plain.of(h)), List.of(tree.negate(), Plain.ZERO))
                        .canonical());
    }

    @Property(seed = Samples.SEED, tries = 300)
    void arithmeticIsOfWholeNumbers(@ForAll long seed) {
        Samples samples = new Samples(seed);
        int a = samples.below(40);
        int b = 1 + samples.below(9);
        int c = samples.below(4);
        Map<String, Integer> results = Map.of(
                "a + b*c",
                a + b * c,
                "abs(a - b - c)",
                Math.abs(a - b - c),
                "(c - a) mod b",
                Math.floorMod(c - a, b),
                "a div b",
                a / b,
                "2*b^c",
                2 * IntMath.pow(b, c),
                "a xor b",
                a ^ b,
                "gcd(a, b)",
                IntMath.gcd(a, b),
                "max(a, b) - min(b, c)",
                Math.max(a, b) - Math.min(b, c),
                "a/b*b",
                a);
        results.forEach((sum, result) -> assertThat(
                        answer("F(a,b,c) := Nim(" + sum + "); grundy(F(" + a + "," + b + "," + c + "))"))
                .as("%s for %d, %d, %d", sum, a, b, c)
                .isEqualTo(result.toString()));
        assertThat(answer("[k for k in " + c + "/2.." + a + "/" + b + " if not k = 2 and k < 9 or k = 11]"))
                .isEqualTo(IntStream.rangeClosed((c + 1) / 2, a / b)
                        .filter(k -> (k != 2 && k < 9) || k == 11)
                        .boxed()
                        .toList()
                        .toString());
    }

    /** Each player takes one of their amounts, and may then split what is left. */
    private static Plain heap(int size, Map<Player, List<Integer>> amounts, boolean splits, Map<Integer, Plain> known) {
        for (int n = known.size(); n <= size; n++) {
            int heap = n;
            known.put(
                    n,
                    Plain.of(player -> amounts.get(player).stream()
                                    .filter(k -> k <= heap)
                                    .flatMap(k -> IntStream.rangeClosed(0, splits ? heap - k : 0)
                                            .mapToObj(a -> known.get(a).plus(known.get(heap - k - a)))))
                            .canonical());
        }
        return known.get(size);
    }

    @Property(seed = Samples.SEED, tries = 150)
    void aRuleOfHeapsHasThePlainSolversValue(@ForAll long seed, @ForAll boolean impartial, @ForAll boolean splits) {
        Samples samples = new Samples(seed);
        Supplier<List<Integer>> some = () -> List.of(1 + samples.below(3), 1 + samples.below(5));
        List<Integer> left = some.get();
        List<Integer> right = impartial ? left : some.get();
        Function<List<Integer>, String> side = amounts -> splits
                ? "R(a) + R(n-k-a) for k in " + amounts + " for a in 0..n-k"
                : "R(n-k) for k in " + amounts + " if k <= n";
        String rule = "R(n) := {" + side.apply(left) + (impartial ? "" : " | " + side.apply(right)) + "}; ";
        int size = samples.below(splits ? 7 : 14);
        Plain expected = heap(size, Map.of(Player.LEFT, left, Player.RIGHT, right), splits, new HashMap<>());
        assertThat(plain(rule + "R(" + size + ")")).as(rule + size).isEqualTo(expected);
        assertThat(plain(rule + "* - R(" + size + ")"))
                .as(rule + size)
                .isEqualTo(plain("*").plus(expected.negate()));
    }

    @Property(seed = Samples.SEED, tries = 200)
    void aBoardGameOfOnesOwnEqualsTheBuiltInOne(@ForAll long seed) {
        Samples samples = new Samples(seed);
        String clobber = samples.board("Clobber", "xxoo.", 1 + samples.below(3), 1 + samples.below(3));
        String dominoes = samples.board("Domineering", "....#", 1 + samples.below(4), 1 + samples.below(3));
        assertThat(plain("B := BoardGame(\"xo>.x N S E W\", \"ox>.o N S E W\"); " + clobber.replace("Clobber", "B")))
                .as(clobber)
                .isEqualTo(Plain.solve(Samples.EVALUATOR.position(clobber)));
        assertThat(plain("B := BoardGame(\"..>## S\", \"..>## E\"); -" + dominoes.replace("Domineering", "B")))
                .as(dominoes)
                .isEqualTo(Plain.solve(Samples.EVALUATOR.position(dominoes)).negate());
    }

    @Test
    void depthIsNoObstacle() {
        assertThat(answer("S(n) := {S(n-k) for k in [1,3,4] if k <= n}; S(50006)"))
                .isEqualTo(answer("Subtraction([1,3,4], 50006)"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "C(n) := {C(5-n)}; birthday(C(2))@come back to C(2) from C(3)",
                "R(n) := {R(2*n)}; R(1)@the positions of R do not run out",
                "A := A + 1; A@A uses itself",
                "D(n) := {D(n/2) if n > 0}; D(6)@in D(3)"
            })
    void aRuleThatFailsIsNamedWithItsArguments(String text, String cause) {
        assertThatThrownBy(() -> answer(text)).hasMessageContaining(cause);
    }

    @Test
    void onlyACloseNameIsSuggested() {
        assertThatThrownBy(() -> answer("Zebra(3)")).hasMessageEndingWith("unknown name Zebra");
    }
}
