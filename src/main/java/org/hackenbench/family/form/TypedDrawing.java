package org.hackenbench.family.form;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.notation.Terms;
import org.hackenbench.rules.Move;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.SumForm;

/** A typed game as the top of its tree.  */
final class TypedDrawing extends FormDrawing {
    private static final int MOST_NODES = 12;

    private final Supplier<GameTree> tree;

    TypedDrawing(TypedGame game) {
        super(game);
        tree = Suppliers.memoize(() -> tree(game.form()));
    }

    /** The pictures at its leaves share one scale, which a first drawing finds. */
    private static GameTree tree(Form form) {
        List<Figure> leaves = new ArrayList<>();
        GameTree natural = GameTree.asWritten(form, MOST_NODES, leaf -> {
            Optional<Figure> picture = picture(leaf);
            picture.ifPresent(leaves::add);
            return picture;
        });
        if (leaves.size() < 2) {
            return natural;
        }
        Placement shared = Placement.scaling(
                Placement.fitting(Layout.roomForAny(leaves), GameTree.CARD, 1).scale());
        return GameTree.asWritten(form, MOST_NODES, leaf -> picture(leaf).map(picture -> picture.placed(shared)));
    }

    /** A position that was typed inside the braces stays a picture, and so does a sum that has one among its terms. */
    private static Optional<Figure> picture(Form form) {
        if (form instanceof PositionForm tree) {
            Drawing drawing = Drawing.of(tree.position());
            return Optional.of(drawing.figure().behind(drawing.numerals()));
        }
        if (!(form instanceof SumForm sum)
                || sum.terms().size() > MOST_NODES
                || sum.terms().stream().noneMatch(PositionForm.class::isInstance)) {
            return Optional.empty();
        }

        List<Figure> row = new ArrayList<>();
        for (Form term : sum.terms()) {
            Optional<Figure> picture = picture(term);
            String tex = picture.isPresent() ? "" : Printer.foldedForm(term, Format.LATEX, 16);
            String signed = row.isEmpty() ? tex : "{}" + Terms.following(tex, Format.LATEX);
            if (!signed.isEmpty()) {
                row.add(Figure.of(Mark.math(signed, Point.ORIGIN, 28, Role.INK)));
            }
            picture.ifPresent(row::add);
        }
        return Optional.of(Figure.row(10, row.stream()));
    }

    @Override
    public Figure figure() {
        return tree.get().figure().placed(standing());
    }

    @Override
    public List<Shape> sites(Move move) {
        TypedGame.Choice choice = (TypedGame.Choice) move;
        return List.of(tree.get().site(choice.player(), choice.index()).placed(standing()));
    }

    @Override
    public Figure preview(Move move) {
        if (!position().form().isListable() && !(position().form() instanceof BracesForm)) {
            return figure();
        }
        TypedGame.Choice choice = (TypedGame.Choice) move;
        String kept = GameTree.path("", choice.player(), choice.index()) + "/";
        return ofMove(move, figure().map(mark -> mark.fadedIf(!(mark.pick() + "/").startsWith(kept))));
    }

    private Placement standing() {
        return Placement.shift(0, -tree.get().figure().bounds().bottom());
    }

    @Override
    String key() {
        return "Left's moves go down to the left, and Right's to the right.";
    }
}
