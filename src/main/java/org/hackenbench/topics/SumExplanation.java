package org.hackenbench.topics;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** Explains a sum by its parts: their values, their total, and each player's best start. */
final class SumExplanation {
    private static final int MOST_PARTS = 10;

    private SumExplanation() {}

    /** The pieces are the parts on the canvas, or those into which a lone part falls. */
    static List<Step> steps(Subject game, List<Drawing> pieces) {
        List<Game> values = NormalPlay.of(Drawing.sum(pieces)).partValues();
        Game total = NormalPlay.of(game.sum()).value();
        Step parts = parts(pieces, game.drawings().size() > 1 ? game.naming() : Naming.NONE);
        Step added = Step.lettering(
                how(values, total), Formulas.equal(Formulas.sum(values), Formulas.name(total)), parts.picture());
        Link detail = new Link.Detail(Sentence.words("Step by step"), Form.sum(Lists.transform(values, Form::of)));
        return Stream.concat(Stream.of(parts, added.with(Theorem.SUM, detail)), new WhoWins(game).steps().stream())
                .toList();
    }

    private static String how(List<Game> values, Game total) {
        long others = values.stream().filter(value -> !value.isNumber()).count();
        if (others == 0) {
            return "Numbers add as they always do.";
        }
        if (values.stream().allMatch(Game::isNumberUpStar)) {
            return kindByKind(values);
        }
        if (others == 1) {
            return values.stream().allMatch(value -> !value.isNumber() || value.equals(Game.ZERO))
                    ? "Adding 0 changes nothing."
                    : "Adding a number to any other game just adds it to each of the options.";
        }
        return total.equals(Game.ZERO)
                ? "The parts cancel."
                : "The sum has the moves of all its parts. With the dominated and reversible ones taken out, this is its value.";
    }

    /** Speaks of numbers, ups, downs and stars only where there are several to put together. */
    private static String kindByKind(List<Game> values) {
        long ups = values.stream().filter(value -> value.ups().signum() > 0).count();
        long downs = values.stream().filter(value -> value.ups().signum() < 0).count();
        List<String> tasks = new ArrayList<>();
        if (values.stream().filter(value -> value.number().signum() != 0).count() > 1) {
            tasks.add("add the numbers");
        }
        if (ups + downs > 1) {
            tasks.add(downs == 0 ? "count the ups" : ups == 0 ? "count the downs" : "count the ups against the downs");
        }
        if (values.stream().filter(value -> value.star().signum() > 0).count() > 1) {
            tasks.add("add the stars by the nim-sum");
        }
        if (tasks.isEmpty()) {
            return "Nothing combines or cancels, so write the terms side by side.";
        }
        String all = tasks.size() == 1
                ? tasks.get(0)
                : String.join(", ", tasks.subList(0, tasks.size() - 1)) + ", and " + Iterables.getLast(tasks);
        return Ascii.toUpperCase(all.charAt(0)) + all.substring(1) + ".";
    }

    static Step parts(List<Drawing> pieces, Naming naming) {
        List<Game> values = NormalPlay.of(Drawing.sum(pieces)).partValues();
        return parts(pieces, naming, Formulas.sum(values), (letters, part) -> letters.brief(values.get(part)));
    }

    /** The function writes the value of the part at an index. */
    static Step parts(
            List<Drawing> pieces,
            Naming naming,
            Sentence.Maths sum,
            BiFunction<Lettering, Integer, Sentence.Maths> values) {
        List<Drawing> shown = pieces.subList(0, Math.min(pieces.size(), MOST_PARTS));
        Sentence words = Sentence.of(
                        "The position falls into {} parts. A move changes only one of them, so their values add.",
                        pieces.size())
                .then(shown.size() < pieces.size() ? "Only the first are drawn." : "");
        Function<Lettering, Figure> picture = letters -> {
            List<Annotation> valued = new ArrayList<>();
            for (Annotation part : Annotation.named(shown, naming)) {
                String value = values.apply(letters, valued.size()).spell(Format.LATEX);
                valued.add(new Annotation(
                        part.drawing(),
                        part.name(),
                        Optional.of(value),
                        part.drawing().findings().behind(part.drawing().coordinates())));
            }
            return SumPicture.of(valued, false).figure();
        };
        Step step =
                Step.lettering(words, Formulas.equal(Formulas.G, sum), picture).with(Theorem.SUM);
        for (int i = 0; i < shown.size(); i++) {
            Subject part = new Subject(List.of(shown.get(i)), Optional.empty(), naming.only(i));
            step = step.with(new Opening(Sentence.of("Open {}", naming.name(i, "part " + (i + 1))), part));
        }
        return step;
    }
}
