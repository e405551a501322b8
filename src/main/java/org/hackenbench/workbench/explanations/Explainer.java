package org.hackenbench.workbench.explanations;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.explain.Derivation;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.NimSum;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.analysis.Analyser;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Naming;
import org.hackenbench.workbench.picture.Annotation;
import org.hackenbench.workbench.picture.TablePicture;

/** The explanations that fit a subject, the most telling first. */
public final class Explainer {
    private static final int MOST_LABELLED = 40;

    private Explainer() {}

    public static List<Topic> topics(Subject subject) {
        List<Drawing> parts = subject.drawings();
        Sum sum = LectureScene.sum(parts);
        boolean typed = sum.terms().stream().allMatch(TypedGame.class::isInstance);
        boolean impartial = !parts.isEmpty() && sum.terms().stream().allMatch(Position::isImpartial);
        List<Topic> topics = new ArrayList<>();
        if (parts.size() == 1) {
            topics.addAll(parts.get(0).explanations());
        } else if (impartial) {
            topics.add(new Topic(NimSum.TITLE, () -> nimSum(parts, subject.naming())));
        }
        if (impartial) {
            topics.add(new Topic("Sprague–Grundy graph", () -> new PositionGraph(parts).steps()));
        }
        List<Drawing> pieces = parts.size() == 1 ? parts.get(0).pieces() : parts;
        if (pieces.size() > 1) {
            topics.add(new Topic("Sum of the parts", () -> SumExplanation.steps(pieces, parts, subject.naming())));
        }
        topics.add(
                typed ? 0 : topics.size(),
                typed || parts.size() > 1 ? Derivation.of(PositionForm.of(sum)) : drawnDerivation(parts));
        // Without a name of its own, a sum is not called G if one of its parts is.
        Optional<Sentence.Maths> name = subject.naming()
                .whole()
                .or(() -> Optional.of(Sentence.math("S"))
                        .filter(any -> subject.naming().names().contains("G")));
        return topics.stream()
                .map(topic -> topic.calling(name.map(own -> Map.of("G", own)).orElse(Map.of())))
                .toList();
    }

    /** The topic with a title, or else the most telling. */
    public static Topic choose(List<Topic> topics, String title) {
        return topics.stream()
                .filter(topic -> topic.title().equals(title))
                .findFirst()
                .orElse(topics.get(0));
    }

    /** The derivation of a drawn position starts from its picture, with the value after each move. */
    private static Topic drawnDerivation(List<Drawing> parts) {
        return new Topic(Derivation.TITLE, () -> {
            Sum sum = LectureScene.sum(parts);
            List<Step> steps =
                    new ArrayList<>(Derivation.of(PositionForm.of(sum)).steps().get());
            Step first = steps.get(0);
            steps.set(
                    0,
                    new Step(
                            first.words(),
                            first.display(),
                            () -> {
                                boolean few = steps.size() > 1
                                        && Stream.of(Player.values())
                                                .allMatch(player -> NormalPlay.of(sum)
                                                                .moves(player)
                                                                .size()
                                                        <= MOST_LABELLED);
                                return !few
                                        ? TablePicture.plain(parts)
                                        : TablePicture.of(
                                                        Lists.transform(
                                                                Annotation.of(
                                                                        parts,
                                                                        Naming.NONE,
                                                                        Analyser.of(sum),
                                                                        Optional.of(Player.LEFT),
                                                                        false),
                                                                Annotation::withoutValue),
                                                        false)
                                                .figure();
                            },
                            first.links()));
            return steps;
        });
    }

    private static List<Step> nimSum(List<Drawing> parts, Naming naming) {
        Sum sum = LectureScene.sum(parts);
        List<NimSum.Row> rows = IntStream.range(0, parts.size())
                .mapToObj(i -> new NimSum.Row(
                        naming.plain(i, sum.terms().get(i).title()),
                        NormalPlay.valueOf(sum.terms().get(i)).star()))
                .toList();
        List<NimSum.Win> wins = NormalPlay.of(sum)
                .winningMoves(Player.LEFT)
                .map(option -> new NimSum.Win(
                        option.part(),
                        naming.words(parts, option),
                        () -> parts.get(option.part()).showing(option.move())))
                .toList();
        return NimSum.steps(rows, wins, false);
    }

    /** A step that a reader proposes: the derivation from there if it is valid, and otherwise why it fails. */
    public static Topic attempt(Rewrite step) {
        return new Topic("Your step", () -> {
            if (step.isValid()) {
                List<Step> steps = new ArrayList<>(Derivation.after(step));
                Step first = steps.get(0);
                steps.set(
                        0,
                        new Step(
                                Sentence.words("Yes.").then(first.words()),
                                first.display(),
                                first.picture(),
                                first.links()));
                return steps;
            }
            Link.Inequality claim = Derivation.why(step);
            Player player = step.player().opponent();
            Sum difference = Subject.of(claim.first())
                    .sum()
                    .minus(Subject.of(claim.second()).sum());
            SumMove refutation =
                    NormalPlay.of(difference).winningMoves(player).findFirst().orElseThrow();
            Sentence words = Sentence.of(
                    "No. That needs {}, which says that {} loses {} moving first. But {} wins it by moving to {}.",
                    Derivation.inequality(step),
                    player,
                    Sentence.math(
                            step instanceof Rewrite.Bypass ? "G" : Sentence.term(step.better()),
                            " - ",
                            Sentence.term(step.worse())),
                    player,
                    PositionForm.of(refutation.result()));
            return List.of(Step.of(
                            words,
                            Sentence.relation(claim.first(), step.better().compare(step.worse()), step.worse()),
                            () -> Derivation.picture(step))
                    .with(List.of(claim, new Link.Attempt(Sentence.words("Try another step"), step.before()))));
        });
    }
}
