package org.hackenbench.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.compute.Budget;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Builtins;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final List<List<String>> DEFINITIONS = Samples.table("vectors/definitions.tsv");

    static Stream<String> vectorFiles() {
        return Stream.of(
                "conventions",
                "course-games",
                "definitions",
                "statements",
                "misere",
                "loopy",
                "sums",
                "values",
                "hackenbush",
                "impartial",
                "infinite",
                "lectures",
                "notation",
                "pasted",
                "rulesets",
                "theory",
                "thermography");
    }

    @ParameterizedTest
    @MethodSource("vectorFiles")
    void vectorsGetTheirAnswers(String file) {
        List<List<String>> rows = Samples.table("vectors/" + file + ".tsv");
        assertThat(rows).isNotEmpty();
        for (List<String> row : rows) {
            if (row.get(1).equals("error")) {
                assertThatThrownBy(() -> Samples.EVALUATOR.answer(row.get(0)), row.get(0))
                        .hasMessageFindingMatch("column|need not end|do not run out|^in \\w+\\(");
            } else if (Samples.EVALUATOR.answer(row.get(0)) instanceof Answer.Value answer) {
                assertThat(answer.game()).as(row.get(0)).isEqualTo(Samples.value(row.get(1)));
                assertThat(answer.print(Format.BRACES).chars().sorted().toArray())
                        .as(row.get(0))
                        .isEqualTo(row.get(1).chars().sorted().toArray());
            } else {
                assertThat(sorted(Samples.EVALUATOR.answer(row.get(0)).print(Format.TEXT)))
                        .as(row.get(0))
                        .isEqualTo(sorted(row.get(1)));
            }
        }
    }

    /** A form's tree, in which the order of options does not count, or else the text. */
    private static Object sorted(String answer) {
        return answer.matches("\\{[-0-9*,|{}]*") ? Plain.of(PositionForm.of(Samples.EVALUATOR.sum(answer))) : answer;
    }

    @Property(seed = Samples.SEED, tries = 1500)
    void whatIsPrintedReadsBack(@ForAll long seed, @ForAll Format format) {
        Samples samples = new Samples(seed);
        Game game = samples.game()
                .plus(Samples.value(samples.oneOf(
                        List.of("0", "0", "^<2>", "Tiny(1/2)", "Miny(1*)", "-17/16", "v3*5", "+-1", "v[3]"))));
        Form form = Form.sum(List.of(samples.form(2), samples.form(1).negate()));
        assertThat(Samples.value(Printer.name(game, format))).isEqualTo(game);
        assertThat(Samples.value(Printer.form(form, format))).isEqualTo(Game.valueOf(form));
    }

    @Property(seed = Samples.SEED, tries = 4000)
    void mutatedTextGetsAnAnswerOrOurOwnError(@ForAll long seed) {
        Samples samples = new Samples(seed);
        StringBuilder text = new StringBuilder(
                samples.below(4) == 0
                        ? samples.oneOf(DEFINITIONS).get(0)
                        : samples.below(3) == 0
                                ? samples.oneOf(Builtins.ALL).example()
                                : samples.below(2) == 0
                                        ? samples.sum(2).text()
                                        : Printer.form(samples.form(2), samples.oneOf(List.of(Format.values()))));
        for (int i = samples.below(3); i >= 0; i--) {
            int at = samples.below(text.length() + 1);
            text.replace(
                    at,
                    at + samples.below(3),
                    samples.letters("{}|,()[]\"\\$^v*+-_./ 012x#:;<>=n½↑‖−é", samples.below(3)));
        }
        assertThatCode(() -> NotationFuzzer.check(text.toString()))
                .as("%s", text)
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "{4|2};3 ± 1",
                "{0|*};↑",
                "{0,*|0};↑∗",
                "3/4;¾",
                "{0|v*};↑²",
                "{0||0|-2};⧾2",
                "{3|{2|1}};{3 ‖ 2 | 1}",
                "^+^;⇑",
                "{1|1};1∗"
            })
    void valuesCarryTheirBookNames(String text, String name) {
        assertThat(Printer.name(Samples.value(text), Format.UNICODE)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "{1|0|-1};{1||0|-1}",
                "1/(omega - omega);divides by zero",
                "tempratre(1);temperature",
                "Chomp(2,3);2x3",
                "Domineering(2,3);2x3",
                "Subtraction(1,3,4);the rule and then the heaps",
                "Subtraction([0],4);from 1",
                "Octal(0.8, 3);digits from 0 to 7",
                "Kayles();is missing",
                "Tartan(Ruler, Twins, TH|H);as long as the longest",
                "ToadsAndFrogs(t.|.f);one row",
                "Domineering(200x200);limit of 10000",
                "grundy(^);nimber"
            })
    void refusalsNameTheirCause(String text, String cause) {
        assertThatThrownBy(() -> Samples.EVALUATOR.answer(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContainingAll("column", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ordinalSum(v, {^|-111111111111111111111})",
                "^333333333 + Tiny(3)",
                "ordinalSum(*, 99999999999)",
                "overheat(^99999999999, 1, 1)",
                "selectiveSum(99999999999, *)",
                "companion(^99999999999)"
            })
    void aDescentThatNeverEndsHeedsItsBudgetOnTheWayDown(String text) {
        Expr expression = Samples.EVALUATOR.read(text).root();

        assertThatThrownBy(() -> Budget.of(Duration.ZERO).run(() -> Samples.EVALUATOR.answer(expression)))
                .hasMessageContaining("time limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"^2", "2↑", "2*3", "1/2^3", "3+-1"})
    void misleadingSpellingsGetAHint(String text) {
        assertThat(Samples.EVALUATOR.read(text).hints()).isNotEmpty();
    }
}
