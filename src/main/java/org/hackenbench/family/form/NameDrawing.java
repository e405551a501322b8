package org.hackenbench.family.form;

import java.util.List;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;

/** A game that was given by its name stays that name. A move is an arrow from it up to the option. */
final class NameDrawing extends FormDrawing {
    private static final double SIZE = 32;
    private static final double HEIGHT = 68;
    private static final double WIDTH = 48;
    private static final double LABEL = 52;
    private static final double GAP = 12;
    private static final double BOW = 22;
    private static final int SYMBOLS = 24;

    /** Whether it follows another part of a sum. */
    private final boolean following;

    NameDrawing(TypedGame game, boolean following) {
        super(game);
        this.following = following;
    }

    @Override
    public Drawing following() {
        return new NameDrawing(position(), true);
    }

    @Override
    public boolean isSubtracted() {
        return following
                && (position().form() instanceof LongName.Numeral numeral
                        ? numeral.value().signum() < 0
                                && numeral.value().numerator().terms().size() == 1
                        : position().form() instanceof Form.Canonical named
                                && named.value().isNumber()
                                && named.value().number().signum() < 0);
    }

    /** This game or one of its options. After a minus sign those are numbers, and are written without their own. */
    private TextShape written(String tex, double size) {
        boolean negative = following && tex.startsWith("-");
        String shown = !negative ? tex : isSubtracted() ? tex.substring(1) : "(" + tex + ")";
        return TextShape.math(shown, Point.ORIGIN, size);
    }

    /** Every name is as high as a fraction, so that those of a sum stand on one line. */
    private TextShape name() {
        return written(position().given(Format.LATEX, SYMBOLS).replace("\\frac", "\\dfrac"), SIZE)
                .movedTo(new Point(0, -HEIGHT / 2));
    }

    @Override
    public Figure figure() {
        return Figure.of(name(), Role.INK)
                .described(() -> Prose.of("The game {}", TextRun.math(position().given(Format.LATEX, SYMBOLS))));
    }

    /** Every name takes the height of a fraction, so that those of a sum stand on one line. */
    @Override
    public Rect frame() {
        return new Rect(-WIDTH / 2, -HEIGHT, WIDTH / 2, 0).union(name().bounds());
    }

    @Override
    public List<Shape> sites(Move move) {
        return List.of(new Box(name().bounds().grown(4), 8));
    }

    /** Above the name, Left's label stands to the left and Right's to the right. */
    @Override
    public List<Shape> labelSites(Move move) {
        Point at = new Point(
                -((TypedGame.Choice) move).player().sign() * LABEL / 2,
                name().bounds().top() - 16);
        return List.of(new Box(Rect.around(at, LABEL, 28), 4));
    }

    @Override
    public Figure preview(Move move) {
        TypedGame.Choice choice = (TypedGame.Choice) move;
        Rect old = name().bounds();
        Role mover = Roles.ofEdge(Colour.of(choice.player()));
        TextShape option = written(Printer.foldedForm(choice.option(), Format.LATEX, SYMBOLS), 0.9 * SIZE);
        TextShape above =
                option.movedTo(new Point(0, old.top() - GAP - option.bounds().height() / 2));
        return ofMove(
                move,
                Figure.of(
                        Mark.of(name(), Role.INK),
                        Mark.of(arrow(old, above.bounds(), choice.player()), mover),
                        Mark.of(above, mover)));
    }

    /** It bows out on the mover's side, since a straight one would look like the game up. */
    private static Line arrow(Rect from, Rect to, Player mover) {
        double side = -mover.sign();
        Point start = new Point(side * (from.width() / 2 + 4), from.centre().y());
        Point end = new Point(side * (to.width() / 2 + 4), to.centre().y());
        return Line.of(new Curve(start, start.plus(side * BOW, -4), end.plus(side * BOW, 4), end), 1.8)
                .withArrow();
    }

    @Override
    public Figure showing(Move move) {
        return preview(move);
    }

    @Override
    String key() {
        return "In play, a click on it offers its moves.";
    }
}
