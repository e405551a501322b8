package org.hackenbench.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.ValueText;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongPlayTest {
    private static final List<String> BESIDE = List.of(
            "0",
            "*",
            "^",
            "*2 + v",
            "{1|-1}",
            "{2|1}",
            "-7",
            "5/8",
            "Tiny(1)",
            "Nim(2,3)",
            "*300",
            "1/3",
            "-2/3",
            "omega",
            "-omega",
            "-omega/2",
            "1/omega",
            "-3/omega",
            "-omega^2",
            "*omega",
            "*(omega + 2)",
            "Nim(2·omega + 1, 3)",
            "{0,1,2,...|}",
            "{0|1,1/2,1/4,...}",
            "{1/3|1/3}",
            "{omega - 1|}",
            "13·(-1/3)");

    private final Random random = new Random(33);

    private String word(String letters, int depth) {
        StringBuilder word = new StringBuilder();
        for (int pieces = 1 + random.nextInt(2); pieces > 0; pieces--) {
            word.append(
                    depth > 0 && random.nextBoolean()
                            ? "[" + word(letters, depth - 1) + "]"
                            : letters.charAt(random.nextInt(letters.length())));
        }
        return word.toString();
    }

    /** A stalk, or a trunk with two branches, of which some may be green. */
    private String tree() {
        Supplier<String> branch =
                () -> random.nextInt(4) == 0 ? word("G", 2) : word("BR", random.nextInt(5) == 0 ? 2 : 1);
        String letters = switch (random.nextInt(4)) {
            case 0 -> word("G", 1) + "(" + word("G", 2) + ";" + word("G", 1) + ")";
            case 1 -> word("BR", 1) + "(" + branch.get() + ";" + branch.get() + ")";
            default -> word("BR", 0) + branch.get();
        };
        return "Hackenbush(\"" + letters + "\")";
    }

    private String part() {
        return random.nextBoolean() ? tree() : BESIDE.get(random.nextInt(BESIDE.size()));
    }

    /** The larger parts cancel, so that the smaller ones have to be played well. */
    private String closeSum() {
        String first = part();
        return first + " + " + part()
                + switch (random.nextInt(3)) {
                    case 0 -> " - (" + Printer.name(LongPlay.valueOf(Samples.EVALUATOR.sum(first)), Format.TEXT) + ")";
                    case 1 -> " - (" + first + ")";
                    default -> "";
                };
    }

    private void forSums(int count, Consumer<Sum> check) {
        long checked = IntStream.range(0, count)
                .filter(i -> Budget.attempt(() -> {
                            check.accept(Samples.EVALUATOR.sum(closeSum()));
                            return i;
                        })
                        .isPresent())
                .count();
        assertThat(checked).isGreaterThan(count * 4L / 5);
    }

    @Test
    void aWinningMoveIsListedExactlyWhenTheValueSaysSo() {
        forSums(500, sum -> {
            Solver solver = Convention.NORMAL.solver(sum);
            for (Player player : Player.values()) {
                assertThat(solver.winningMoves(player).findAny().isPresent())
                        .as("%s in %s", player, sum.text())
                        .isEqualTo(solver.outcome().winsMovingFirst(player));
            }
        });
    }

    @Test
    void noMemberOfALosingFamilyWinsAndNoMoveGains() {
        forSums(150, sum -> {
            Solver solver = Convention.NORMAL.solver(sum);
            for (Player player : Player.values()) {
                List<SumMove> moves = solver.moves(player);
                for (SumMove listed : moves) {
                    for (SumMove member : members(listed)) {
                        assertThat(LongPlay.valueOf(member.result())
                                        .compare(LongPlay.valueOf(sum))
                                        .ofDifference()
                                        .winsMovingSecond(player))
                                .isFalse();
                        if (listed.move().family().isPresent()
                                && !solver.wins(listed)
                                && moves.stream().noneMatch(member::isSameMoveAs)) {
                            assertThat(solver.wins(member))
                                    .as("%s in %s", member.words(), sum.text())
                                    .isFalse();
                        }
                    }
                }
            }
        });
    }

    private static List<SumMove> members(SumMove listed) {
        List<SumMove> members = new ArrayList<>();
        for (String reply : List.of("1", "2", "7", "24", "ω", "ω + 1", "3ω + 2", "1/4", "-1/2")) {
            try {
                listed.move()
                        .question()
                        .ifPresent(asked ->
                                members.add(listed.instead(asked.answer().apply(reply))));
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageEndingWith(".");
            }
        }
        return members;
    }

    @Test
    void theMachineWinsWheneverItCanAndEveryMatchEnds() {
        forSums(60, start -> {
            Player machine =
                    Convention.NORMAL.solver(start).outcome().winsMovingFirst(Player.LEFT) ? Player.LEFT : Player.RIGHT;
            Player mover = Player.LEFT;
            Sum sum = start;
            while (!sum.offeredMoves(mover).isEmpty()) {
                List<SumMove> open = sum.offeredMoves(mover).stream()
                        .flatMap(move -> Stream.concat(Stream.of(move), members(move).stream()))
                        .toList();
                sum = (mover == machine
                                ? Opponent.choose(Convention.NORMAL.solver(sum), mover, OptionalInt.empty())
                                        .orElseThrow()
                                : open.get(random.nextInt(open.size())))
                        .result();
                mover = mover.opponent();
            }
            assertThat(mover).as(start.text()).isNotEqualTo(machine);
        });
    }

    @Test
    void valuesAndPositionsReadBackInEveryFormat() {
        forSums(200, sum -> {
            LongGame value = LongPlay.valueOf(sum);
            assertThat(LongPlay.valueOf(Samples.EVALUATOR.sum(sum.text())))
                    .as(sum.text())
                    .isEqualTo(value);
            for (Format format : Format.values()) {
                assertThat(LongPlay.valueOf(Samples.EVALUATOR.sum(Printer.name(value, format))))
                        .as(Printer.name(value, format))
                        .isEqualTo(value);
            }
        });
    }

    @Test
    void anInfiniteHeapIsARemoteStarAndASmallNumberIsAFineDyadicOne() {
        for (int i = 0; i < 150; i++) {
            Game game = Samples.value(BESIDE.get(random.nextInt(10)) + " - (" + BESIDE.get(random.nextInt(10)) + ")");
            LongGame lifted = LongGame.of(game);
            assertThat(lifted.plus(LongGame.nimber(Ordinal.OMEGA)).outcome())
                    .isEqualTo(Plain.of(game).plus(Plain.of(Game.nimber(8))).outcome());
            for (int sign : List.of(1, -1)) {
                assertThat(lifted.plus(Surreal.of(sign).over(Surreal.OMEGA)).outcome())
                        .isEqualTo(game.plus(Dyadic.of(sign, 10)).outcome());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
1/omega => {0|1, 1/2, 1/4, ...}
omega - 1 => {0, 1, 2, ...|omega}
2/3 => {1/2, 5/8, 21/32, ...|3/4, 11/16, 43/64, ...}
omega/2 => {0, 1, 2, ...|omega, omega - 1, omega - 2, ...}
sqrt(omega) => {0, 1, 2, ...|omega, omega/2, omega/4, ...}
""")
    void aNumberIsShownWithOptionsThatReadBackAsIt(String number, String options) {
        Sum sum = Samples.EVALUATOR.sum(number);
        ValueText text = ValueText.of(Convention.NORMAL.value(sum), PositionForm.of(sum));
        assertThat(text.options(text.brief(20)).orElseThrow().spell(Format.TEXT))
                .isEqualTo("= " + options);
        assertThat(Samples.EVALUATOR.answer(number + " == " + options).print(Format.TEXT))
                .isEqualTo("true");
    }

    @Test
    void aSideWithFewOptionsListsThem() {
        assertThat(Convention.NORMAL.solver(Samples.EVALUATOR.sum("1/omega")).moves(Player.LEFT))
                .singleElement()
                .matches(move ->
                        move.move().family().isEmpty() && move.result().text().equals("0"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
E(n) := {0 | E(n-1) if n > 0, 1/omega if n = 0}; E(2) => 1/(8·omega)
H(n) := {H(n-1) if n > 0 | 1/3}; H(3) => 21/64
W(n) := {omega + n|}; W(2, 3) => 2·omega + 7
F(G) := {G|}; F(omega) => omega + 1
[n for n in 1..5 if 1/n > 1/3] => [1, 2]
Nim([omega, 2]) => *(omega + 2)
1/3 + {2|0} => 4/3+-1
-1/3* => -1/3 + *
omega = {0,1,2,...|} => true
omega = 3; omega + 1 => 4
(ω+1)^2 - (ω+1)² + (ω+1)(ω-1) + 2(ω+1) => omega^2 + 2·omega + 1
x := ω+1; x^2 - ωω => 2·omega + 1
sqrt(ω)^2 + ω√ω + ω^2^3 + Omega + 2.ω => omega^8 + omega^(3/2) + 4·omega
(1/ω)^-2 + \\frac1\\omega => omega^2 + 1/omega
0.(3) + 0.1\\overline{6} => 1/2
{1,ω,ω^2,ω^3,...|} => omega^omega
{0|1,1/ω,1/ω^2,1/ω^3,...} => 1/omega^omega
{1/3-1,1/3-1/ω,1/3-1/ω^2,1/3-1/ω^3,...|1/3} => 1/3 - 1/omega^omega
{ω^(1/3)|ω^(1/3)} => omega^(1/3) + *
Hackenbush("R[R[B]]R") - Hackenbush("R[R[B]]") => -1/omega^omega
""")
    void namesAndRulesTakeLongGames(String expression, String answer) {
        assertThat(Samples.EVALUATOR.answer(expression).print(Format.TEXT)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
{omega|0} => no number lies between
Hackenbush("G[B]") => green can carry only green
Hackenbush("[BG]") => mixes green
Hackenbush("0-1 b, 0-1 [r]") => on a cycle
Hackenbush("0-1 b, 0-1 r, 1-2 [r]") => on a cycle
misereOutcome(omega) => only under normal play
misereOutcome(1/3 + 2/3) => only under normal play
on + omega => needs a short game
heat(1/omega, 1) => needs a short game
conjunctiveSum(*omega, *2) => only in braces, in ordinary sums and in ordinal sums
Hackenbush("[B]"):1 => ordinal sum
signs(omega^omega) => no word with brackets
2^omega => found omega
ω₁ => no subscript
2*omega => two readings
omega*2 => two readings
x := 1/3; x^2 => two readings
{1,1+1/ω,1+1/ω+1/ω^2,1+1/ω+1/ω^2+1/ω^3,...|} => out of reach
omega·^ => only a number can be multiplied
Chomp(omega, 2) => omega
Nim(omega - 1) => must be a whole number or an ordinal
{0,*,*2,...|} => *omega
""")
    void whatIsOutOfReachIsRefusedWithTheReason(String expression, String reason) {
        assertThatThrownBy(() -> Samples.EVALUATOR.answer(expression).print(Format.TEXT))
                .hasMessageContaining(reason);
    }
}
