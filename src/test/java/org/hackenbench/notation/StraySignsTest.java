package org.hackenbench.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hackenbench.app.Rulesets;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No reader passes over a sign, unless the manual names it as a separator. */
class StraySignsTest {
    /** A backslash is left out, since it begins TeX's spaces and escapes. */
    private static final String STRAYS = "!#%&'()*+,-./:;<=>?@[]^_{|}079bBeqRxX…·∅é";

    /** What may be added to a ruleset's example without changing it, as the manual says. */
    private static final Map<String, String> SEPARATORS =
            Map.of("Hackenbush", ".,;:-", "ChildishHackenbush", ".,;:-", "Subtraction", ",;", "Digraph", "-");

    static Stream<Named<Ruleset>> rulesets() {
        return Rulesets.ALL.stream().map(ruleset -> Named.of(ruleset.name(), ruleset));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aStraySignIsRefusedOrChangesThePosition(Ruleset ruleset) {
        Samples samples = new Samples(Long.parseLong(Samples.SEED));
        List<String> dropped = new ArrayList<>();
        for (String text : List.of(ruleset.example(), samples.position(ruleset).text())) {
            Position position = Samples.EVALUATOR.position(text);
            for (int tries = 0; tries < 1500; tries++) {
                int at = text.indexOf('(') + 1 + samples.below(text.length() - text.indexOf('(') - 1);
                String stray = samples.letters(STRAYS, 1);
                String changed = text.substring(0, at) + stray + text.substring(at);
                boolean leadingZero =
                        stray.equals("0") && (Character.isDigit(text.charAt(at)) || text.charAt(at - 1) == '0');
                if (!leadingZero
                        && !SEPARATORS.getOrDefault(ruleset.name(), "").contains(stray)
                        && readsAs(changed, position)) {
                    dropped.add(changed);
                }
            }
        }
        assertThat(dropped).isEmpty();
    }

    private static boolean readsAs(String text, Position position) {
        try {
            return Samples.EVALUATOR.position(text).equals(position);
        } catch (NotationException refusal) {
            return false;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        Hackenbush("...B") => no block of letters
        Hackenbush("[B") => never closed
        Hackenbush("B]") => closes no bracket
        Hackenbush("B[]") => repeat nothing
        ChildishHackenbush("BB\\cdots") => no top edge
        Hackenbush("BB,RR") => side by side
        Hackenbush("B:R") => leave out the colon
        Hackenbush("B: R") => needs a name
        ToadsAndFrogs("T\\dots F") => a square is one of
        Digraph(2-1) => no arithmetic
        Col(3-3) => no arithmetic
        Col("1-2, 1 blue, 1 red") => both blue and red
        Subtraction([1]3], 4) => whole number
        \\frac{1}{3}2 => run on
        ⤊2 => run on
        1$2 => run on
        1\\!2 => run on
        Nim(4/\\frac{1}{2}) => parentheses
        ·5 => expected a game
        {∅ 1|} => expected a game
        !{{0|1}|{2}} => no bar of its own
        !{{0},{1}|{2}} => expected "|"
        """)
    void whatWouldBeSkippedIsRefused(String text, String cause) {
        assertThatThrownBy(() -> Samples.EVALUATOR.answer(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        Hackenbush("B R R") => 1/4
        Hackenbush("B, R, R") => 1/4
        Hackenbush(".l.r.") => 1/2
        Hackenbush(":Bll:B") => 2
        Nim(1\\ldots 2) => *3
        1\u20641/2 => 3/2
        {∅|·} => 0
        {{0,1}|{2}} => 0
        !{{0,1}|{2}} => 3/2
        !\\{\\{0,1\\} \\mid \\{2\\}\\} => 3/2
        !{{0}|{}} => 1
        !{{*}|∅} + -!{{0}|} => -1
        !{{{0,*}}|{0}} => {*2|0}
        F(n) := !{{k for k in 0..n}|{}}; F(2) => 3
        """)
    void separatorsAndSetsAreRead(String text, String value) {
        assertThat(Samples.value(text)).isEqualTo(Samples.value(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{0,1}|{2}}", "{{0,1}|{*}}", "{|{0,1}}", "\\{\\{0\\}|\\{2\\}\\}"})
    void bracesThatMayBeSetsGetTheOtherReadingAsANote(String text) {
        assertThat(Samples.EVALUATOR.read(text).hints())
                .singleElement()
                .asString()
                .contains("!" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{0}|{2}}", "{{0,*}|0}", "{{0|1}|{0,*}}", "{{0,*},{1,2}|}", "!{{0,1}|{2}}"})
    void otherInnerBracesGetNoNote(String text) {
        assertThat(Samples.EVALUATOR.read(text).hints()).isEmpty();
    }

    @Test
    void aLongOctalCodeNamesItsLimit() {
        for (String code : List.of("0." + "7".repeat(1001), "0.[" + "7".repeat(1001) + "]")) {
            assertThatThrownBy(() -> Samples.EVALUATOR.answer("Octal(\"" + code + "\", 3)"))
                    .hasMessageContaining("limit of 1000 digits");
        }
    }

    @Test
    void aReplyOfTwoNumbersHasNothingElseInIt() {
        assertThat(List.of("3, 5", " (3 5) ", "3;5"))
                .allSatisfy(reply -> assertThat(Arguments.pair(reply))
                        .map(BigInteger::intValue)
                        .containsExactly(3, 5));
        assertThat(List.of("3, -5", "3.5", "3)5", "((3,5", "3,,5", "3,5,7", "3"))
                .allSatisfy(reply -> assertThat(Arguments.pair(reply)).isEmpty());
    }

    @Test
    void aDefinitionIsTypesetWithEverySignThatWasRead() {
        Definition rule = Samples.EVALUATOR
                .read("F(n) := !{{*(2^k) for k in 0…n}|{}}")
                .definitions()
                .get(0);
        assertThat(DefinitionTex.of(rule)).doesNotContain("?").contains("{!}", "2 ^{k}", "0 \\mathinner{..} n");
    }

    @Test
    void aCommaThatMayGroupThousandsGetsANote() {
        assertThat(Samples.EVALUATOR.read("Kayles(1,000)").hints())
                .singleElement()
                .asString()
                .contains("with no comma");
        assertThat(Samples.EVALUATOR.read("Kayles(1,0,100)").hints()).isEmpty();
    }
}
