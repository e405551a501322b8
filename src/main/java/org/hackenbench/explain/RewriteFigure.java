package org.hackenbench.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.theory.Candidate;
import org.hackenbench.theory.Rewrite;

/** A step of simplification on the tree: what goes is struck out, and a bypass gets an arrow. */
final class RewriteFigure {
    private RewriteFigure() {}

    static Figure of(Candidate candidate) {
        return GameTree.withValues(candidate.form(), Set.of("")).figure();
    }

    static Figure of(Rewrite step) {
        String option = GameTree.path("", step.player(), step.index());
        if (step instanceof Rewrite.Deletion deletion) {
            GameTree tree = GameTree.withValues(step.before().form(), Set.of(""));
            return glowing(tree, GameTree.path("", step.player(), deletion.by()))
                    .under(strike(tree, option, step));
        }
        String reply = GameTree.path(option, step.player().opponent(), ((Rewrite.Bypass) step).reply());
        GameTree tree = GameTree.withValues(step.before().form(), Set.of("", option, reply));
        Figure figure = glowing(tree, reply).under(strike(tree, option, step));
        List<Mark> arrows = new ArrayList<>();
        for (int i = 0;
                step.isValid()
                        && tree.place(GameTree.path(reply, step.player(), i)).isPresent();
                i++) {
            Point to = tree.place(GameTree.path(reply, step.player(), i)).orElseThrow();
            double side = -step.player().sign();
            double far =
                    side > 0 ? figure.bounds().right() + 30 : figure.bounds().left() - 30;
            Curve around = new Curve(
                    new Point(side * 22, -2), new Point(far, -6), new Point(far, to.y() - 50), to.plus(side * 12, -16));
            arrows.add(Mark.of(Line.of(around, 2).withArrow(), Role.ACCENT));
        }
        return figure.under(new Figure(arrows));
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
