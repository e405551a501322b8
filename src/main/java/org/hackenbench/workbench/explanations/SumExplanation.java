package org.hackenbench.workbench.explanations;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.Figure;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Naming;
import org.hackenbench.workbench.picture.TablePicture;

/** Explains a sum by its parts: their values, their total, and each player's best start. */
final class SumExplanation {
    private static final int MOST_PARTS = 10;

    private SumExplanation() {}

    /** The pieces are the parts on the table, or those into which a lone part falls. */
    static List<Step> steps(List<Drawing> pieces, List<Drawing> table, Naming naming) {
        Sum sum = LectureScene.sum(table);
        List<Game> values = NormalPlay.of(LectureScene.sum(pieces)).partValues();
        List<Drawing> shown = pieces.subList(0, Math.min(pieces.size(), MOST_PARTS));
        Supplier<Figure> valued = () -> TablePicture.valued(shown, table.size() > 1 ? naming : Naming.NONE);
        List<Step> steps = new ArrayList<>();
        steps.add(Step.of(
                        Sentence.of(
                                "The position falls into {} parts. A move changes only one of them, so their values add."
                                        + (shown.size() < pieces.size() ? " Only the first are drawn." : ""),
                                pieces.size()),
                        Sentence.math("G = ", Sentence.listed(" + ", Lists.transform(values, Sentence::term))),
                        valued)
                .with(IntStream.range(0, shown.size())
                        .mapToObj(i -> new Link.Detail(
                                Sentence.words("Open "
                                        + (table.size() > 1 ? naming : Naming.NONE).plain(i, "part " + (i + 1))),
                                PositionForm.of(shown.get(i).position())))
                        .toList()));
        Game total = NormalPlay.of(sum).value();
        steps.add(Step.of(
                Sentence.words(
                        values.stream().allMatch(Game::isNumberUpStar)
                                ? values.stream().allMatch(Game::isNumber)
                                        ? "Numbers add as they always do."
                                        : "Numbers add to numbers and ups to ups, and stars add by the nim-sum."
                                : "Adding the parts and simplifying gives the value. The canonical form shows each step of that."),
                Sentence.math(Sentence.listed(" + ", Lists.transform(values, Sentence::term)), " = ", total),
                valued));
        Stream.of(Player.values()).forEach(player -> steps.add(FirstMove.step(table, naming, player)));
        return steps;
    }
}
