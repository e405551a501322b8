package org.hackenbench.pane;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.Optional;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.topics.Subject;

/** The game that an explanation is about. A slide shows it once: by the steps' own pictures, or else beside them. */
record GivenGame(Subject game) {
    private static final int SYMBOLS = 60;
    /** The share of a position's shapes that a picture must have in order to be of it. */
    private static final double MOST = 0.7;

    private Figure picture() {
        return SumPicture.plain(game.drawings());
    }

    /** Whether a picture is the position at its natural size, perhaps with a move made or with labels on it. */
    boolean isRepeatedBy(Figure figure) {
        Multiset<List<Object>> own =
                shapes(Figure.layers(game.drawings().stream().map(Drawing::figure)));
        Multiset<List<Object>> others = shapes(figure);
        return !own.isEmpty()
                && Multisets.intersection(own, others).size() >= MOST * own.size()
                && others.size() <= 2 * own.size() + 8;
    }

    private static Multiset<List<Object>> shapes(Figure figure) {
        return figure.marks().stream()
                .map(Mark::shape)
                .filter(shape -> !(shape instanceof TextShape))
                .map(shape -> List.<Object>of(
                        shape.getClass(),
                        Math.round(shape.bounds().width() + 0.01),
                        Math.round(shape.bounds().height() + 0.01)))
                .collect(ImmutableMultiset.toImmutableMultiset());
    }

    /** Whether a picture is the position and nothing more. */
    boolean isAllOf(Figure figure) {
        return figure.equals(picture())
                || figure.equals(SumPicture.withCoordinates(game.drawings(), game.naming(), Optional.empty()));
    }

    /** Whether a picture differs from the position only in what is written. */
    boolean looksLike(Figure figure) {
        return roles(figure).equals(roles(picture())) && shapes(figure).equals(shapes(picture()));
    }

    private static List<Role> roles(Figure figure) {
        return figure.marks().stream()
                .filter(mark -> !(mark.shape() instanceof TextShape))
                .map(Mark::role)
                .toList();
    }

    /** Whether a picture has the position in it, at any size. */
    boolean isIn(Figure figure) {
        return isRepeatedBy(figure)
                || figure.description()
                        .content()
                        .contains(Prose.clause(picture().description()).content());
    }

    boolean isTyped() {
        return game.drawings().stream().map(Drawing::position).allMatch(TypedGame.class::isInstance);
    }

    /** In TeX, as the steps call it. */
    String name() {
        return game.naming()
                .whole()
                .map(name -> name.spell(Format.LATEX))
                .orElse(game.naming().names().contains("G") ? "S" : "G");
    }

    /** A typed game, in TeX. */
    String statement() {
        return name() + " = " + Printer.foldedForm(game.form(), Format.LATEX, SYMBOLS);
    }

    /** The position over its name. */
    PaneFigure drawn(PaneRoom room) {
        Rect rect = room.rect();
        Figure figure = SumPicture.numbered(
                        Annotation.named(game.drawings(), game.drawings().size() > 1 ? game.naming() : Naming.NONE),
                        false,
                        true)
                .figure();
        Figure fitted = PaneFigure.fitted(
                        ExplainPane.ID,
                        "given",
                        figure,
                        room.with(
                                rect.withBottom(Math.min(rect.bottom() - 2 * room.least(), rect.top() + rect.width()))))
                .figure();
        Point under = new Point(rect.centre().x(), fitted.bounds().bottom() + room.least());
        return new PaneFigure().adding(fitted).adding(Mark.math(name(), under, 1.3 * room.least(), Role.INK));
    }
}
