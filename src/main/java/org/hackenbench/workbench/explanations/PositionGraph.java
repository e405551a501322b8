package org.hackenbench.workbench.explanations;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.picture.TablePicture;

/** The positions of an impartial game, labelled by the mex rule a layer at a time from the end of the game. */
final class PositionGraph {
    private static final int MOST_POSITIONS = 32;
    private static final int MOST_TOLD = 3;
    private static final int MOST_OPTIONS_DRAWN = 12;
    private static final Rect THUMBNAIL = Rect.around(Point.ORIGIN, 58, 44);
    private static final double ACROSS = 112;
    private static final double DOWN = 96;

    private final List<Drawing> start;
    private final Map<Sum, Spot> spots = new LinkedHashMap<>();
    private final ListMultimap<Integer, Spot> layers =
            MultimapBuilder.treeKeys().arrayListValues().build();

    /** A position. Its layer is the length of the longest game from it. */
    private static final class Spot {
        final List<Drawing> parts;
        final List<Spot> options;
        final int layer;
        final int grundy;

        Spot(List<Drawing> parts, List<Spot> options) {
            this.parts = parts;
            this.options = options;
            layer = options.stream().mapToInt(option -> option.layer + 1).max().orElse(0);
            BitSet seen = new BitSet();
            options.forEach(option -> seen.set(option.grundy));
            grundy = seen.nextClearBit(0);
        }
    }

    PositionGraph(List<Drawing> start) {
        this.start = start;
    }

    List<Step> steps() {
        if (visit(start, 0).isEmpty()) {
            return List.of(topLevel());
        }
        List<Step> steps = new ArrayList<>();
        steps.add(Step.of(
                Sentence.of(
                        "These are the {} positions that can arise, with an arrow for each move. Each gets the least number that none of its options has, which is called their mex.",
                        spots.size()),
                Sentence.math(
                        Sentence.symbol("g(G) = mex{g(G')}", "g(G) = mex{g(G′)}", "g(G) = \\mathrm{mex}\\{g(G')\\}")),
                () -> figure(-1)));
        for (int layer : layers.keySet()) {
            List<Spot> row = layers.get(layer);
            int grundy = row.get(0).grundy;
            Sentence words = layer == 0
                    ? Sentence.words(
                            "With no move left, the mex is 0. That is a P-position: the previous player has won.")
                    : layer < layers.keySet().size() - 1
                            ? Sentence.words(
                                    "Every option of this layer has its label now. A position with an arrow to 0 is an N-position, and one without is a P-position.")
                            : Sentence.of(
                                    "The start gets {}, so it equals {}. {}.",
                                    grundy,
                                    Game.nimber(grundy),
                                    Game.nimber(grundy).outcome().words());
            steps.add(Step.of(
                    words,
                    Sentence.joined(
                            Sentence.AND,
                            row.stream()
                                    .limit(MOST_TOLD)
                                    .map(spot -> mex(
                                            spot.options.stream().map(option -> BigInteger.valueOf(option.grundy)),
                                            BigInteger.valueOf(spot.grundy)))
                                    .toList()),
                    () -> figure(layer)));
        }
        return steps;
    }

    private static Sentence.Maths mex(Stream<BigInteger> values, BigInteger mex) {
        return Sentence.math(
                Sentence.symbol("mex{", "mex{", "\\mathrm{mex}\\{"),
                Sentence.listed(values.distinct().sorted().toList()),
                Sentence.symbol("}", "}", "\\}"),
                " = ",
                mex);
    }

    /** Nothing if there are too many positions. */
    private Optional<Spot> visit(List<Drawing> parts, int depth) {
        Budget.poll(depth + spots.size(), MOST_POSITIONS);
        Sum sum = LectureScene.sum(parts);
        if (spots.containsKey(sum) || depth + spots.size() >= MOST_POSITIONS) {
            return Optional.ofNullable(spots.get(sum));
        }
        List<Spot> options = new ArrayList<>();
        for (SumMove option : NormalPlay.of(sum).moves(Player.LEFT)) {
            Optional<Spot> next =
                    option.move().alike().signum() > 0 ? Optional.empty() : visit(option.after(parts), depth + 1);
            if (next.isEmpty()) {
                return next;
            }
            options.add(next.get());
        }
        Spot spot = new Spot(parts, options.stream().distinct().toList());
        spots.put(sum, spot);
        layers.put(spot.layer, spot);
        return Optional.of(spot);
    }

    /** All thumbnails share the scale at which the start fits. */
    private double scale() {
        return Placement.fitting(TablePicture.plain(start).bounds(), THUMBNAIL, 1)
                .scale();
    }

    private Point place(Spot spot) {
        List<Spot> row = layers.get(spot.layer);
        return new Point(-spot.layer * ACROSS, (row.indexOf(spot) - (row.size() - 1) / 2.0) * DOWN);
    }

    private Figure figure(int reached) {
        List<Mark> arrows = new ArrayList<>();
        List<Mark> cards = new ArrayList<>();
        double scale = scale();
        for (Spot spot : spots.values()) {
            for (Spot option : spot.options) {
                Point from = place(spot).plus(34, 0);
                Point to = place(option)
                        .plus(-35, Math.signum(from.y() - place(option).y()) * 8);
                double bow = (spot.layer - option.layer - 1) * (from.y() + to.y() > 0 ? 1 : -1) * 30.0;
                Curve curve = new Curve(
                        from,
                        from.towards(to, 0.25).plus(0, bow * 1.4),
                        from.towards(to, 0.75).plus(0, bow * 1.4),
                        to);
                arrows.add(Mark.of(
                                Line.of(curve, spot.layer == reached ? 1.8 : 1).withArrow(),
                                spot.layer == reached ? Role.ACCENT : Role.GUIDE)
                        .fadedIf(reached >= 0 && spot.layer != reached));
            }
            cards.addAll(card(
                            spot.parts,
                            scale,
                            spot.layer <= reached ? Optional.of(BigInteger.valueOf(spot.grundy)) : Optional.empty())
                    .placed(new Placement(1, place(spot)))
                    .marks());
        }
        return new Figure(arrows).under(new Figure(cards));
    }

    private static Figure card(List<Drawing> parts, double scale, Optional<BigInteger> grundy) {
        Figure picture = TablePicture.plain(parts);
        Figure card = Figure.of(Mark.of(new Box(THUMBNAIL.grown(5), 6), Role.CONFUSED))
                .under(picture.placed(Placement.fitting(picture.bounds(), THUMBNAIL, scale)));
        return card.under(grundy.map(value -> Figure.of(Mark.of(
                        TextShape.math(
                                        Printer.foldedName(Game.of(Dyadic.of(value)), Format.LATEX, 8) + "\\;\\mathcal{"
                                                + (value.signum() == 0 ? "P" : "N") + "}",
                                        new Point(0, 38),
                                        15)
                                .onTag(),
                        value.signum() == 0 ? Role.WINNING : Role.TAG)))
                .orElse(Figure.EMPTY));
    }

    private Step topLevel() {
        NormalPlay solver = NormalPlay.of(LectureScene.sum(start));
        List<SumMove> options = solver.moves(Player.LEFT);
        BigInteger grundy = solver.value().star();
        return Step.of(
                Sentence.of(
                        "There are more than {} positions, so only the top level is shown and the rest is folded. The least Grundy value that no option has is {}.",
                        MOST_POSITIONS,
                        grundy),
                options.stream().anyMatch(option -> option.move().alike().signum() > 0)
                        ? Sentence.math("G = ", solver.value())
                        : mex(
                                options.stream()
                                        .map(option -> solver.valueAfter(option).star()),
                                grundy),
                () -> {
                    double scale = scale();
                    Map<Game, SumMove> distinct = new TreeMap<>(Game.BY_STRUCTURE);
                    options.forEach(option -> distinct.putIfAbsent(solver.valueAfter(option), option));
                    return Lists.partition(
                                    distinct.values().stream()
                                            .limit(MOST_OPTIONS_DRAWN)
                                            .toList(),
                                    6)
                            .stream()
                            .map(row -> row.stream()
                                    .map(option -> card(
                                            option.after(start),
                                            scale,
                                            Optional.of(
                                                    solver.valueAfter(option).star())))
                                    .reduce(Figure.EMPTY, (left, right) -> left.beside(right, 10)))
                            .reduce(card(start, scale, Optional.of(grundy)), (upper, lower) -> upper.above(lower, 14));
                });
    }
}
