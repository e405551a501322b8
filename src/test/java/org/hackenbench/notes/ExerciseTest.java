package org.hackenbench.notes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notation.Format;
import org.hackenbench.notes.exercise.Exercise;
import org.hackenbench.notes.exercise.FirstMoves;
import org.hackenbench.notes.exercise.Marking;
import org.hackenbench.notes.exercise.Variants;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseTest {
    private static Exercise exercise(String formula, Question question) {
        return new Exercise(NotesTest.slide(formula, question), Samples.EVALUATOR);
    }

    private static String marked(String formula, Question question, String reply) {
        Exercise exercise = exercise(formula, question);
        return Marking.ofText(exercise, exercise.games().get(0), reply).words().plain(Format.TEXT);
    }

    @Test
    void anInfiniteAnswerIsMarkedByItsValue() {
        assertThat(marked("Hackenbush(\"[B]R\")", Question.VALUE, "-1 + ω")).isEqualTo("Correct.");
        assertThat(marked("Hackenbush(\"[B]R\")", Question.VALUE, "1000")).contains("is less than");
        assertThat(marked("{0,1,2,...|}", Question.VALUE, "{1,2,3,...|}")).contains("simpler");
        assertThat(marked("birthday(omega/2)", Question.VALUE, "2ω")).isEqualTo("Correct.");
        assertThat(marked("Hackenbush(BRR)", Question.VALUE, "1/3")).contains("is greater than");
    }

    @Test
    void aFamilyOfWinningMovesIsToldAsOne() {
        Exercise exercise = exercise("omega - 3", Question.WINNING_MOVES);
        Subject game = exercise.games().get(0);
        SumMove listed = new FirstMoves(game).of(Player.LEFT).get(0);
        SumMove farther =
                listed.instead(listed.move().question().orElseThrow().answer().apply("70"));
        assertThat(Marking.ofMove(game, farther, List.of()).words().plain(Format.TEXT))
                .endsWith("found them all.");
        assertThat(Marking.ofNoMore(game, List.of()).right()).isFalse();
    }

    @Test
    void aNimSumComesAfterTheReasonForItsRows() {
        assertThat(exercise("Hackenbush(\"0-1 g, 1-2 g, 2-3 g, 3-1 g, 0-4 g\")", Question.WINNING_MOVES)
                        .explanations())
                .extracting(Topic::title)
                .containsExactly("Fusion and the colon principle", "Nim-sum");
        assertThat(exercise("Nim(3,5)", Question.WINNER).explanations()).hasSize(1);
    }

    @Test
    void theWinnerOfASumComesFromTheValuesOfItsParts() {
        List<Topic> topics = exercise("Hackenbush(BRR) + Hackenbush(BR) + Hackenbush(RB)", Question.WINNER)
                .explanations();
        assertThat(topics).extracting(Topic::id).containsExactly(TopicId.STALK, TopicId.SUM_OF_PARTS);
        assertThat(topics.get(1).explain().plain(Format.TEXT, false)).contains("1/4 + 1/2", "Left wins");
    }

    @Test
    void tokensThatGoRoundAreSolvedBySmithsValuesAndAMove() {
        List<Topic> topics = exercise("Digraph(\"1>0, 2>0, 2>1, 3>1, 4>2, 4>3, 3>4\", 2, 4)", Question.WINNER)
                .explanations();
        assertThat(topics).extracting(Topic::title).containsExactly("Smith's values", "Who wins");
        assertThat(topics.get(1).explain().plain(Format.TEXT, false)).contains("token from 4 to 2");
    }

    @Test
    void aConjunctiveSumIsSolvedByRemotenessAndItsManyMovesAreCounted() {
        Exercise exercise = exercise("conjunctiveSum(Kayles(4), Nim(2), Nim(2))", Question.WINNING_MOVES);
        assertThat(exercise.explanations().get(0).explain().plain(Format.TEXT, false))
                .contains("r(G) = min(3, 1, 1) = 1");
        assertThat(exercise.answers().get(0).plain(Format.TEXT))
                .isEqualTo("The first player has 21 winning moves. See the table of first moves.");
    }

    @Test
    void aTypedAnswerIsToldWhyItIsWrong() {
        assertThat(marked("Hackenbush(BRR)", Question.VALUE, "1/4")).isEqualTo("Correct.");
        assertThat(marked("Hackenbush(BRR)", Question.VALUE, "1/2"))
                .contains("The game is less than 1/2", "Right wins it going first")
                .doesNotContain("1/4");
        assertThat(marked("Hackenbush(BRR)", Question.VALUE, "Hackenbush(BRR)")).contains("Write a value");
        assertThat(marked("{0,-1|*}", Question.SIMPLIFY, "{0,-2|*}")).contains("not yet canonical");
        assertThat(marked("{0,-1|*}", Question.SIMPLIFY, "{0|*}")).isEqualTo("Correct.");
        assertThat(marked("{3|1}", Question.THERMOGRAPH, "2, 2")).contains("The mean is right");
        assertThat(marked("mean({3|1})", Question.VALUE, "2")).isEqualTo("Correct.");
    }

    @Property(seed = Samples.SEED, tries = 150)
    void justTheTrueOutcomeAndTheWinningMovesAreAccepted(@ForAll long seed) {
        Sum sum = new Samples(seed).sum(2);
        Subject game = Subject.of(sum);
        Function<Sum, Outcome> plain = each -> each.terms().stream()
                .map(Plain::solve)
                .reduce(Plain.ZERO, Plain::plus)
                .outcome();
        assertThat(Outcome.DECISIVE.stream()
                        .filter(outcome -> Marking.ofOutcome(game, outcome).right()))
                .containsExactly(plain.apply(sum));
        for (SumMove move : Iterables.limit(sum.offeredMoves(Player.RIGHT), 3)) {
            assertThat(Marking.ofMove(game, move, List.of()).right())
                    .isEqualTo(plain.apply(move.result()).winsMovingSecond(Player.RIGHT));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Hackenbush(BRRB); VALUE",
                "Hackenbush(\"0-1 g, 1-2 g, 2-3 g, 1-4 g, 4-5 g, 0-6 g\"); VALUE",
                "Nim(3,5,7); WINNING_MOVES",
                "Chomp(4,3,1); WINNING_MOVES",
                "Domineering(3x3); VALUE",
                "Clobber(xoxo.x) + Kayles(4); WINNER",
                "{0,*,-1|-1,{1|-2}}; SIMPLIFY",
                "{4||-4|-10}; THERMOGRAPH",
                "compare({2|0}, 1); COMPARE",
                "mean({3|1} + {2|-4}); VALUE",
                "cool({5|1}, 1); VALUE",
                "Hackenbush(BR); WINNING_MOVES",
                "Domineering(2x2); VALUE",
                "Clobber(xox); VALUE",
                "Hackenbush(\"BR[RB]B\") + Hackenbush(\"R[B]\"); VALUE",
                "*; VALUE"
            })
    void variantsAreSeededAndHaveOtherAnswers(String formula, Question question) {
        Slide slide = NotesTest.slide(formula, question);
        Variants source = Variants.of(List.of(slide), Samples.EVALUATOR).get(0);
        List<Slide> variants =
                Stream.generate(source::next).limit(3).flatMap(Optional::stream).toList();
        assertThat(variants)
                .hasSize(3)
                .startsWith(Variants.of(List.of(slide), Samples.EVALUATOR)
                        .get(0)
                        .next()
                        .orElseThrow());
        assertThat(variants).allMatch(variant -> variant.words().text().isEmpty());
        assertThat(Stream.concat(Stream.of(slide), variants.stream())
                        .map(each -> new Exercise(each, Samples.EVALUATOR)
                                .games().stream()
                                        .map(game -> LongPlay.valueOf(game.sum()))
                                        .toList()))
                .doesNotHaveDuplicates();
        assertThat(variants)
                .allSatisfy(variant -> assertThat(Samples.EVALUATOR
                                .terms(variant.formula())
                                .games()
                                .text())
                        .isEqualTo(Drawing.sum(variant.parts()).text()));
    }

    @Test
    void anExerciseOnAMisereFunctionIsPlayedUnderMiserePlay() {
        Exercise winner = exercise("misereOutcome(Nim(1))", Question.VALUE);
        assertThat(winner.prompt().plain(Format.TEXT)).contains("the last move loses", "Who wins");
        assertThat(winner.answers().get(0).plain(Format.TEXT)).isEqualTo("The second player wins.");
        assertThat(exercise("MisereOutcome(Nim(1,1))", Question.WINNER)
                        .answers()
                        .get(0)
                        .plain(Format.TEXT))
                .isEqualTo("The first player wins.");
        Exercise genus = exercise("genus(Kayles(5))", Question.VALUE);
        assertThat(genus.prompt().plain(Format.TEXT)).contains("Find the genus of this game.");
        assertThat(genus.answers().get(0).plain(Format.TEXT)).isEqualTo("The genus is 4^146.");
        assertThat(marked("genus(Kayles(5))", Question.VALUE, "4^{146}")).isEqualTo("Correct.");
        assertThat(marked("genus(Kayles(5))", Question.VALUE, "*4")).startsWith("No.");
        assertThat(marked("misereGrundy(Nim(1))", Question.VALUE, "0")).isEqualTo("Correct.");
        assertThat(marked("misereForm(Nim(2,2))", Question.VALUE, "{*2,*3}")).isEqualTo("Correct.");
        assertThat(marked("misereForm(Nim(2,2))", Question.VALUE, "0")).startsWith("No.");
    }
}
