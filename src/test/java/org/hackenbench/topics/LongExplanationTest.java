package org.hackenbench.topics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Printer;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.LongPlay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongExplanationTest {
    private static final List<String> TYPED = List.of(
            "1/3",
            "-2/3",
            "22/7",
            "5/8",
            "-3",
            "omega",
            "-omega/2",
            "omega^2",
            "sqrt(omega)",
            "1/omega",
            "-3/omega",
            "1/omega^2",
            "omega^omega",
            "1/(omega - 1)",
            "1/(omega - 2)",
            "omega^(1/3)",
            "1/omega^omega",
            "*omega",
            "*(omega + 2)",
            "*",
            "^",
            "*2 + v",
            "{1|-1}",
            "{2|1}",
            "Tiny(1)",
            "Nim(2,3)",
            "Nim(2·omega + 1, 3)",
            "{0,1,2,...|}",
            "{0|1,1/2,1/4,...}",
            "{|0,-2,-4,...}",
            "{0,1/4,5/16,...|1/2}",
            "{0|1/3}",
            "{1/3|1/3}",
            "{4/3|1/3}",
            "{omega - 1|}",
            "{0,1,2,...|omega}",
            "{*omega|*omega}",
            "{0,*omega|0,*omega}",
            "{1/3 + 2/3|0}",
            "{1/omega + *|1}",
            "13·(-1/3)",
            "(1/3):1",
            "Domineering(2x2)",
            "{omega|0}");

    private final Random random = new Random(33);
    private final LongClaims claims = new LongClaims();
    private final Multiset<TopicId> seen = HashMultiset.create();

    private static List<Topic> topics(String formula, boolean pictured) {
        Subject subject = Subject.of(Samples.EVALUATOR.subject(
                        Samples.EVALUATOR.read(formula).root()))
                .asking(formula);
        return Explainer.topics(pictured ? subject : subject.withoutPictures(), Samples.EVALUATOR);
    }

    private String pick(List<String> all) {
        return all.get(random.nextInt(all.size()));
    }

    private String word(String letters, int depth) {
        return IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(i -> depth > 0 && random.nextBoolean()
                        ? "[" + word(letters, depth - 1) + "]"
                        : String.valueOf(letters.charAt(random.nextInt(letters.length()))))
                .collect(joining());
    }

    private String fraction() {
        return "Hackenbush(\"" + word("BR", 0) + "[" + word("BR", 0) + pick(List.of("BR", "RB")) + "]\")";
    }

    private String picture() {
        Supplier<String> branch = () -> random.nextInt(4) == 0 ? word("G", 1) : word("BR", 1);
        return "Hackenbush(\""
                + switch (random.nextInt(5)) {
                    case 0 -> word("G", 1) + "(" + word("G", 2) + ";" + word("G", 1) + ")";
                    case 1 ->
                        word("BR", 1) + "(" + branch.get() + ";" + word("BR", 0) + "(" + branch.get() + ";"
                                + branch.get() + "))";
                    default -> word("BR", random.nextInt(3)) + word("BR", 1);
                }
                + "\")";
    }

    private String part() {
        return random.nextInt(5) < 2 ? pick(TYPED) : random.nextInt(4) == 0 ? fraction() : picture();
    }

    /** Explains a formula in every way that is offered. Only what the evaluator refuses may be refused. */
    private void check(String formula, String g) {
        claims.name("G", g);
        boolean answered = isAnswered(formula);
        List<Topic> topics = topics(formula, random.nextBoolean());
        for (Topic topic : formula.equals(g) ? topics : topics.subList(0, 1)) {
            try {
                List<Step> steps = topic.steps().get();
                assertThat(steps).hasSizeBetween(1, 8);
                steps.forEach(claims::check);
                seen.add(topic.id());
            } catch (LimitException | NotationException | ArgumentException e) {
                assertThat(answered).as("%s, %s: %s", formula, topic.title(), e).isFalse();
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(formula + ", " + topic.title(), e);
            }
        }
    }

    private static boolean isAnswered(String formula) {
        try {
            return !Samples.EVALUATOR.answer(formula).print(Format.TEXT).isEmpty();
        } catch (LimitException | NotationException | ArgumentException e) {
            return false;
        }
    }

    @Test
    void whatIsSaidOfOneGameIsTrue() {
        Stream.concat(TYPED.stream(), Stream.generate(this::part).limit(150))
                .filter(game -> Samples.EVALUATOR.sum(game).isLong())
                .forEach(game -> check(game, game));
        assertThat(seen)
                .contains(
                        TopicId.SIGN_RULE,
                        TopicId.BINARY_RULE,
                        TopicId.SIGN_EXPANSION,
                        TopicId.TREE,
                        TopicId.INFINITE,
                        TopicId.INFINITESIMAL,
                        TopicId.SIMPLICITY,
                        TopicId.NIM_SUM,
                        TopicId.STOPS);
        assertThat(claims.checked()).isGreaterThan(1500);
    }

    @Test
    void whatIsSaidOfASumIsTrue() {
        Stream.generate(() -> random.nextInt(4) == 0 ? fraction() + " + " + fraction() : part() + " + " + part())
                .limit(90)
                .filter(game -> Samples.EVALUATOR.sum(game).isLong())
                .forEach(game -> check(game, game));
        assertThat(seen.count(TopicId.BY_PLAY)).isGreaterThan(20);
    }

    @Test
    void whatIsSaidOfAComparisonIsTrue() {
        for (int i = 0; i < 90; i++) {
            String g = part();
            String own = Budget.attempt(() -> Printer.name(LongPlay.valueOf(Samples.EVALUATOR.sum(g)), Format.TEXT))
                    .orElse(g);
            String h = pick(List.of(g, own, part(), part()));
            claims.name("H", h);
            if (Samples.EVALUATOR.sum(g).isLong()) {
                check("compare(" + g + ", " + h + ")", g);
            }
        }
        assertThat(seen.count(TopicId.COMPARISON)).isGreaterThan(50);
    }

    @Test
    void whatIsSaidInAnswerToAQuestionIsTrue() {
        List<String> questions = List.of(
                "birthday(#)",
                "signs(#)",
                "grundy(#)",
                "outcome(#)",
                "leftStop(#)",
                "rightStop(#)",
                "mean(#)",
                "temperature(#)",
                "leftWall(#, 1/2)",
                "rightWall(#, 2)",
                "cool(#, 1/2)",
                "atomicWeight(#)");
        for (int i = 0; i < 300; i++) {
            String game = random.nextBoolean() ? part() : part() + " + " + pick(TYPED);
            String question = pick(questions);
            if (Samples.EVALUATOR.sum(game).isLong()
                    && (!question.startsWith("cool") || isAnswered(question.replace("#", game)))) {
                check(question.replace("#", game), game);
            }
        }
        assertThat(seen)
                .contains(TopicId.BIRTHDAY, TopicId.SIGN_EXPANSION, TopicId.WALL, TopicId.COOLING, TopicId.TEMPERATURE);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
   birthday(omega - 1) => birthday(G) = omega + 1
   signs(1/3) => signs(G) = BR[RB]
   nimSum(omega + 3, omega + 5) => (omega + 3) xor (omega + 5) = 6
            signs(3/8) => signs(G) = BRRB
   grundy(Nim(omega + 3, 5)) => (omega + 3) xor 5 = omega + 6
   1/omega > ^ => beside an all-small game
   1/omega < 1/1000 => G < 1/1024 < H
   1/3 + 1/3 + 1/3 = 1 => cuts so far up another endless stalk
   omega = omega => copies every move
   outcome({2|0} - 1/omega) => rightStop(G) = -1/omega < 0
   Hackenbush("[BR]") => geometric series
   {0|1/3} => The number 1/2 is too large
   """)
    void theFirstTopicAnswersTheQuestion(String formula, String answer) {
        assertThat(topics(formula, false).get(0).explain().plain(Format.TEXT, false))
                .contains(answer);
    }

    @Test
    void noSampleIsSaidToBeLikeItsWholeFamily() {
        for (String game :
                List.of("Nim(omega, omega)", "Hackenbush(\"0-1 b, 1-2 [r], 1-3 [r], 0-4 [b]\")", "1/3 + 1/3")) {
            assertThat(Explainer.choose(topics(game, false), TopicId.WHO_WINS.key())
                            .explain()
                            .plain(Format.TEXT, false))
                    .contains("These are examples")
                    .doesNotContain("is like");
        }
    }

    @Test
    void whatIsPutBesideDrawnStalksIsAStalkToo() {
        String stalks = "Hackenbush(\"BR[RB]\") + Hackenbush(\"BR[RB]\")";
        assertThat(Explainer.choose(topics(stalks, true), TopicId.BY_PLAY.key())
                        .steps()
                        .get()
                        .get(0)
                        .links())
                .filteredOn(Playable.class::isInstance)
                .flatExtracting(link -> ((Playable) link).parts())
                .hasSize(3)
                .allMatch(part -> part.position().ruleset().isPresent());
    }

    @Test
    void aSumThatIsZeroIsPlayedFirstAndItsStrategyComesBeforeAnyReply() {
        String stalks = "Hackenbush(\"BR[RB]\") + ".repeat(3) + "Hackenbush(\"R\")";
        List<Topic> topics = topics(stalks, true);
        assertThat(topics.get(0).id()).isEqualTo(TopicId.BY_PLAY);
        for (Topic topic :
                Iterables.concat(topics, topics("1/3 + 1/3 + 1/3 = 1", true).subList(0, 1))) {
            String text = topic.explain().plain(Format.TEXT, false);
            assertThat(text.split("Answer |answers with", 2)[0])
                    .as(topic.title())
                    .contains("The strategy");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
1/omega => INFINITESIMAL => 1/omega - 1/8 => \\frac{1}{16}
Hackenbush("R[B]") => INFINITESIMAL => -1/omega + 1/8 => \\frac{1}{16}
Hackenbush("[B]R") => INFINITE => omega - 1 - 5 => 6
""")
    void aNumbersSizeIsLinkedFromItsFirstTopicAndShownOnADifference(
            String game, TopicId id, String difference, String stump) {
        List<Topic> topics = topics(game, true);
        assertThat(Iterables.getLast(topics.get(0).steps().get()).links())
                .anyMatch(link ->
                        link instanceof Opening opening && opening.topic().equals(id.key()));
        Step cut = Explainer.choose(topics, id.key()).steps().get().stream()
                .filter(step -> step.words().plain(Format.TEXT).contains("Going first"))
                .findFirst()
                .orElseThrow();
        assertThat(cut.words().plain(Format.TEXT)).contains("the difference " + difference);
        assertThat(cut.figure().marks()).extracting(Mark::role).contains(Role.LEFT, Role.RIGHT);
        assertThat(cut.figure().labels())
                .anyMatch(label -> label.text().content().contains(stump));
    }

    @Test
    void theClassMayChooseHowFarToCutAndIsAnswered() {
        claims.name("G", "1/3 + 1/3 + 1/3");
        Link.Typed link =
                Explainer.choose(topics("1/3 + 1/3 + 1/3", true), TopicId.BY_PLAY.key()).steps().get().stream()
                        .flatMap(step -> step.links().stream())
                        .filter(Link.Typed.class::isInstance)
                        .map(Link.Typed.class::cast)
                        .findFirst()
                        .orElseThrow();
        Step answer = link.answer().apply("85/256").get();
        claims.check(answer);
        assertThat(answer.words().plain(Format.TEXT)).contains("Right answers with the move from 1/3 to 171/512");
        assertThatThrownBy(() -> link.answer().apply("1/5")).isInstanceOf(IllegalArgumentException.class);
    }
}
