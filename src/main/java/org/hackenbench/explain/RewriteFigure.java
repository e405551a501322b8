package org.hackenbench.explain;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.Format;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A step of simplification on the tree: what goes is struck out, and a bypass gets an arrow. */
final class RewriteFigure {
    private static final int DETOURS = 24;
    private static final int MOST_OPENED = 2;

    private RewriteFigure() {}

    /** Labels for the nodes of a tree, in the letters of an explanation. */
    static Function<Game, String> labels(Lettering letters) {
        return game -> letters.brief(game).spell(Format.LATEX);
    }

    static Figure of(WorkingForm candidate, Lettering letters) {
        return GameTree.labelled(candidate.form(), Set.of(""), labels(letters)).figure();
    }

    /** The tree with each player's dominated options struck out. */
    static Figure dominated(WorkingForm candidate, Lettering letters) {
        GameTree tree = GameTree.labelled(candidate.form(), Set.of(""), labels(letters));
        Figure figure = tree.figure();
        for (Player player : Player.values()) {
            List<Game> options = candidate.options(player);
            List<Game> best = Game.undominated(options, player);
            for (int i = 0; i < options.size(); i++) {
                figure = best.contains(options.get(i))
                        ? figure
                        : figure.under(strike(tree, GameTree.path("", player, i)));
            }
        }
        return figure;
    }

    /** Some steps from one form. Only a valid one is struck out or gets its arrows. */
    static Figure of(List<Rewrite> steps, Lettering letters) {
        Set<String> open = new HashSet<>(Set.of(""));
        steps.stream()
                .filter(Rewrite.Bypass.class::isInstance)
                .limit(MOST_OPENED)
                .forEach(step -> open.addAll(List.of(option(step), witness(step))));
        GameTree tree = GameTree.labelled(steps.get(0).before().form(), open, labels(letters));
        Figure figure = glowing(tree, steps.stream().map(RewriteFigure::witness).collect(toSet()));
        for (Rewrite step : Iterables.filter(steps, Rewrite::isValid)) {
            figure = figure.under(strike(tree, option(step)));
            for (int i = 0;
                    step instanceof Rewrite.Bypass
                            && tree.place(GameTree.path(witness(step), step.player(), i))
                                    .isPresent();
                    i++) {
                figure = figure.under(Figure.of(
                        Mark.of(arrow(tree, GameTree.path(witness(step), step.player(), i)), Role.ACCENT)));
            }
        }
        return figure;
    }

    private static String option(Rewrite step) {
        return GameTree.path("", step.player(), step.index());
    }

    /** The node of the option that dominates, or of the reply that reverses. */
    private static String witness(Rewrite step) {
        return step instanceof Rewrite.Deletion deletion
                ? GameTree.path("", step.player(), deletion.by())
                : GameTree.path(option(step), step.player().opponent(), ((Rewrite.Bypass) step).reply());
    }

    /** From the root to a node, by the least detour that passes all other nodes. */
    private static Line arrow(GameTree tree, String path) {
        Point to = tree.place(path).orElseThrow();
        List<Rect> nodes = tree.figure().marks().stream()
                .filter(mark -> !(mark.shape() instanceof Line) && !mark.isAmong(Set.of("", path)))
                .map(mark -> mark.shape().bounds().grown(3))
                .toList();
        List<Line> ways = IntStream.rangeClosed(2, DETOURS)
                .mapToObj(i -> {
                    double side = i % 2 == 0 ? -1 : 1;
                    double far = side * 18 * i;
                    return Line.of(
                                    new Curve(
                                            new Point(side * 16, 0),
                                            new Point(far, 0),
                                            to.plus(far, -50),
                                            to.plus(side * 12, -14)),
                                    2)
                            .withArrow();
                })
                .toList();
        return ways.stream()
                .filter(way -> nodes.stream().noneMatch(way::overlaps))
                .findFirst()
                .orElse(ways.get(0));
    }

    static Figure glowing(GameTree tree, Set<String> paths) {
        return tree.figure()
                .filter(mark -> !(mark.shape() instanceof Line))
                .halos(paths)
                .under(tree.figure());
    }

    private static Figure strike(GameTree tree, String path) {
        return tree.place(path)
                .map(at -> Figure.of(Mark.of(Line.between(at.plus(-17, 13), at.plus(17, -13), 2.4), Role.ACCENT)))
                .orElse(Figure.EMPTY);
    }
}
