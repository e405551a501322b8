package org.hackenbench.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.theory.WorkingForm;

/** A step of simplification on the tree: what goes is struck out, and a bypass gets an arrow. */
final class RewriteFigure {
    private static final int DETOURS = 24;

    private RewriteFigure() {}

    static Figure of(WorkingForm candidate) {
        return GameTree.ofUnknown(candidate.form(), Set.of("")).figure();
    }

    static Figure of(Rewrite step) {
        String option = GameTree.path("", step.player(), step.index());
        if (step instanceof Rewrite.Deletion deletion) {
            GameTree tree = GameTree.ofUnknown(step.before().form(), Set.of(""));
            return glowing(tree, GameTree.path("", step.player(), deletion.by()))
                    .under(strike(tree, option, step));
        }
        String reply = GameTree.path(option, step.player().opponent(), ((Rewrite.Bypass) step).reply());
        GameTree tree = GameTree.ofUnknown(step.before().form(), Set.of("", option, reply));
        Figure figure = glowing(tree, reply).under(strike(tree, option, step));
        List<Mark> arrows = new ArrayList<>();
        for (int i = 0;
                step.isValid()
                        && tree.place(GameTree.path(reply, step.player(), i)).isPresent();
                i++) {
            arrows.add(Mark.of(arrow(tree, GameTree.path(reply, step.player(), i)), Role.ACCENT));
        }
        return figure.under(new Figure(arrows));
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

    private static Figure glowing(GameTree tree, String path) {
        return tree.figure()
                .filter(mark -> !(mark.shape() instanceof Line))
                .halos(Set.of(path))
                .under(tree.figure());
    }

    private static Figure strike(GameTree tree, String path, Rewrite step) {
        return tree.place(path)
                .filter(any -> step.isValid())
                .map(at -> Figure.of(Mark.of(Line.between(at.plus(-17, 13), at.plus(17, -13), 2.4), Role.ACCENT)))
                .orElse(Figure.EMPTY);
    }
}
