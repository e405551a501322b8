package org.hackenbench.games.hackenbush;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notation.Arguments;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;

class EndlessDrawingTest {
    private static final List<String> PICTURES = List.of(
            "BR[RB]",
            "[B]R",
            "[[B]]",
            "[B[B]R]",
            "[G]",
            "[[[[[[[[B]]]]]]]]",
            "0-1 b, 2-1 [rrb], 1-3 r, 1-4 [b], 4-4 r");

    private static Drawing drawn(String edges) {
        return Samples.drawn("Hackenbush(\"" + edges + "\")").get(0);
    }

    private static Drawing run(Drawing drawing, String key, String... selected) {
        return drawing.editor().commands(Set.of(selected), Colour.BLUE).stream()
                .filter(command -> command.key().equals(key))
                .findFirst()
                .orElseThrow()
                .action()
                .get()
                .drawing();
    }

    private static List<Move> targets(Drawing drawing, Player player) {
        return drawing.targets(player, drawing.position().offeredMoves(player));
    }

    private static Move answering(Drawing drawing, Player player, String reply) {
        return Iterables.getLast(targets(drawing, player).stream()
                        .flatMap(move -> move.question().stream())
                        .toList())
                .answer()
                .apply(reply);
    }

    private static String saved(List<Drawing> parts) {
        return new String(LectureWriter.write(Lecture.of(Slide.EMPTY.withParts(parts))), UTF_8);
    }

    private static LectureReader.Contents opened(String file) {
        return LectureReader.read(file.getBytes(UTF_8), Samples.EVALUATOR);
    }

    @Test
    void noEditLosesAWord() {
        for (String edges : PICTURES) {
            Drawing drawing = drawn(edges);
            assertThat(drawing.position()).isEqualTo(Hackenbush.USUAL.read(Arguments.of(edges)));
            assertThat(drawing.negated().position())
                    .isEqualTo(drawing.position().negative());
            assertThat(run(run(drawing, "F"), "T").position()).isEqualTo(drawing.position());
            assertThat(drawn("B").redrawn(drawing.position()).position()).isEqualTo(drawing.position());
            Drawing copied =
                    drawing.editor().copy(drawing.editor().items().keySet()).orElseThrow();
            assertThat(LongPlay.valueOf(drawing.editor()
                            .paste(copied)
                            .orElseThrow()
                            .drawing()
                            .position()))
                    .isEqualTo(LongPlay.valueOf(drawing.position()).times(BigInteger.TWO));
            assertThat(Drawing.of(Hackenbush.CHILDISH.start()).editor().paste(copied))
                    .isEmpty();
            assertThat(drawing.figure().marks()).hasSizeLessThan(500);
        }
    }

    @Test
    void picturesAndStumpsAreSavedAndOpenedAgain() {
        List<Drawing> parts = new ArrayList<>(Lists.transform(PICTURES, EndlessDrawingTest::drawn));
        parts.add(parts.get(2).after(answering(parts.get(2), Player.LEFT, "20·omega + 30")));
        assertThat(opened(saved(parts)).lecture().orElseThrow().slide().parts()).isEqualTo(parts);
    }

    @Test
    void aDamagedWordIsRefused() {
        String file = saved(List.of(drawn("[RB]")));
        for (String word : List.of("[R][B]", "[]", "[RX]", "[[RB]", "[BR]", "[".repeat(9) + "R" + "]".repeat(9))) {
            assertThat(opened(file.replace("\"[RB]\"", '"' + word + '"')).faults())
                    .as(word)
                    .anyMatch(fault -> fault.matches(".*(cannot be endless|differ from those of the formula).*"));
        }
    }

    @Test
    void everyCutInSightLeavesItsResultWhereItWas() {
        for (String edges : PICTURES.subList(0, 5)) {
            Drawing drawing = drawn(edges);
            List<Line> before = lines(drawing);
            for (Player player : Player.values()) {
                for (Move move : targets(drawing, player)) {
                    Drawing after = drawing.after(move);
                    assertThat(after.position()).isEqualTo(move.result());
                    Point cut = drawing.sites(move).get(0).bounds().centre();
                    assertThat(lines(after))
                            .allMatch(line -> line.bounds().centre().y() > cut.y()
                                    || move.question().isPresent());
                    assertThat(before)
                            .filteredOn(line -> line.bounds().centre().y() > cut.y() + 1 && !edges.contains("B[B]"))
                            .allMatch(line -> lines(after).stream()
                                    .anyMatch(kept -> kept.bounds()
                                                    .centre()
                                                    .distance(line.bounds().centre())
                                            < 0.01));
                }
            }
        }
    }

    private static List<Line> lines(Drawing drawing) {
        return drawing.figure().marks().stream()
                .filter(mark -> mark.pick() != null)
                .map(Mark::shape)
                .filter(Line.class::isInstance)
                .map(Line.class::cast)
                .toList();
    }

    @Test
    void anEdgeThatIsWrittenTopFirstRecedesUpwards() {
        assertThat(Lists.transform(
                        lines(drawn("1-0 [br]")),
                        line -> Math.round(line.bounds().top())))
                .isEqualTo(Lists.transform(
                        lines(drawn("[BR]")), line -> Math.round(line.bounds().top())));
    }

    @Test
    void aTallStumpHasFewMarksAndAnyOfItsEdgesCanBeCut() {
        Drawing endless = drawn("[BR]");
        Drawing stump = endless.after(answering(endless, Player.LEFT, "4000"));
        assertThat(stump.figure().marks()).hasSizeLessThan(30);
        assertThat(targets(stump, Player.RIGHT)).hasSizeLessThan(8);
        assertThat(answering(stump, Player.RIGHT, "2001").result())
                .isEqualTo(drawn("BR".repeat(1000) + "B").position());
        assertThatThrownBy(() -> answering(stump, Player.RIGHT, "2000")).hasMessageContaining("leaves 2001");
        Drawing square = drawn("[[B]]");
        Drawing many = square.after(answering(square, Player.LEFT, "omega * 50"));
        assertThat(many.after(answering(many, Player.LEFT, "30*omega + 2")).position())
                .isEqualTo(drawn("[B]".repeat(30) + "BB").position());
    }

    @Test
    void repeatingCarriesTheRestAlongAndCanBeTakenBack() {
        Drawing stalk = drawn("BRRBG");
        Drawing repeated = run(stalk, "Z", "e1", "e2", "e3");
        assertThat(repeated.position()).isEqualTo(drawn("B[RRB]G").position());
        assertThat(run(repeated, "Shift+Z", "e1").position()).isEqualTo(stalk.position());
        assertThat(run(drawn("2-1 r, 1-0 b"), "Z", "e0", "e1").position().text())
                .contains("[BR]");
        assertThat(run(drawn("[B[R]]R[BR]"), "Shift+Z", "e0", "e2").position())
                .isEqualTo(drawn("B[R]RBR").position());
    }

    @Test
    void aSelectionThatWillNotDoIsRefusedWithTheCause() {
        assertThatThrownBy(() -> run(drawn("BRB"), "Z", "e0", "e2")).hasMessageContaining("no gap");
        assertThatThrownBy(() -> run(drawn("B(R;B)"), "Z", "e0", "e1")).hasMessageContaining("branches off");
        assertThatThrownBy(() -> run(drawn("0-1 b, 1-2 r, 2-0 b"), "Z", "e1")).hasMessageContaining("cycle");
        assertThatThrownBy(() -> run(drawn("0-1 b, 1-1 r"), "Z", "e1")).hasMessageContaining("loop");
        assertThatThrownBy(() -> run(drawn(PICTURES.get(5)), "Z", "e0")).hasMessageContaining("8 levels");
    }

    @Test
    void aDrawnValueIsThatValue() {
        for (String text : List.of(
                "1/3",
                "omega^(1/2)",
                "1/omega",
                "*omega",
                "omega + *omega + *3",
                "-1/7 + ^",
                "1/3 + {1|-1}",
                "omega + Tiny(2)",
                "1/2 + *omega")) {
            LongGame value = LongPlay.valueOf(Drawing.sum(Samples.drawn(text)));
            List<Position> parts = Samples.EVALUATOR.withValue(value);
            assertThat(LongPlay.valueOf(new Sum(parts))).as(text).isEqualTo(value);
            assertThat(parts.get(0).ruleset()).as(text).isPresent();
        }
    }

    @Test
    void theQuickValueOfACutIsThatOfWhatItLeaves() {
        for (String edges : List.of(
                "B([B]BRRB;RB[R](G;BR);BBRR)",
                "([G]GG(G;G);RRBRB)",
                "0-1 b, 1-2 r, 2-0 b, 0-3 [rb], 4-3 r, 5-4 b, 5-3 r")) {
            HackenbushPosition position = (HackenbushPosition) drawn(edges).position();
            for (Player player : Player.values()) {
                assertThat(position.offeredMoves(player))
                        .isNotEmpty()
                        .allSatisfy(move ->
                                assertThat(position.longValueAfter(move)).isEqualTo(LongPlay.valueOf(move.result())));
            }
        }
    }
}
