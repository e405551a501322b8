package org.hackenbench.games.chomp;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Arranged;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Coordinates;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;

/** A bar of chocolate, and the gestures that shape it. */
public record ChompDrawing(ChompPosition bar, Corner corner) implements Arranged, Editor {
    private static final int MOST_SQUARES = ChompPosition.MOST_SQUARES_DRAWN;
    private static final int LONGEST_DRAG = 40;
    /** In squares, from the middle of one at the edge to its coordinate. */
    private static final double OUTSIDE = 0.5 + Coordinates.GAP / Corner.SQUARE;

    /** What a file keeps. */
    record Layout(String poison) {}

    public static Drawing of(ChompPosition bar) {
        return new ChompDrawing(bar, Corner.BOTTOM_LEFT);
    }

    @Override
    public Position position() {
        return bar;
    }

    /** A bar with too many squares to tell apart is drawn as slabs. */
    @Override
    public Figure figure() {
        List<Mark> marks = new ArrayList<>();
        boolean slabs = bar.squares() > MOST_SQUARES;
        for (int row = 0; row < bar.height(); row++) {
            if (slabs && bar.row(row + 1) < bar.row(row)) {
                marks.add(Mark.of(new Box(corner.squares(0, 0, row + 1, bar.row(row)), 5), Role.CHOCOLATE));
            }
            for (int column = row == 0 ? 1 : 0; !slabs && column < bar.row(row); column++) {
                marks.add(Mark.of(square(row, column), Role.CHOCOLATE, id(row, column)));
            }
        }
        marks.add(Mark.of(square(0, 0), Role.POISON));
        return new Figure(marks).behind(skull(square(0, 0).bounds().centre())).described(this::contents);
    }

    private TextRun contents() {
        return bar.squares() == 1
                ? Prose.of("Chomp with only the poisoned square")
                : bar.isRectangle()
                        ? Prose.of(
                                "Chomp with {} of {}, poisoned in a corner",
                                Prose.count(bar.height(), "row"),
                                Prose.count(bar.width(), "square"))
                        : Prose.of(
                                "Chomp with rows of {} squares, poisoned where the first begins",
                                Prose.list(bar.rows()));
    }

    private static Figure skull(Point at) {
        return Figure.of(
                Mark.of(new Disc(at.plus(0, -3), 11), Role.SKULL),
                Mark.of(new Box(Rect.around(at.plus(0, 8), 13, 11), 2), Role.SKULL),
                Mark.of(new Disc(at.plus(-4.5, -2), 3), Role.POISON),
                Mark.of(new Disc(at.plus(4.5, -2), 3), Role.POISON),
                Mark.line(at.plus(-2.2, 9), at.plus(-2.2, 14), 1.3, Role.POISON),
                Mark.line(at.plus(2.2, 9), at.plus(2.2, 14), 1.3, Role.POISON));
    }

    private Box square(int row, int column) {
        return new Box(corner.squares(row, column, 1, 1).grown(-1.5), 5);
    }

    private static String id(int row, int column) {
        return row + "," + column;
    }

    /** They count from the poison, and stand along the two edges that meet there. */
    @Override
    public Figure coordinates() {
        return Coordinates.ofSide(
                        bar.width(),
                        column -> corner.squares(0, column, 1, 1)
                                .centre()
                                .towards(corner.squares(-1, column, 1, 1).centre(), OUTSIDE))
                .behind(Coordinates.ofSide(
                        bar.height(),
                        row -> corner.squares(row, 0, 1, 1)
                                .centre()
                                .towards(corner.squares(row, -1, 1, 1).centre(), OUTSIDE)));
    }

    @Override
    public Rect frame() {
        return corner.squares(0, 0, bar.height() + 1, bar.width() + 1);
    }

    /** A bar that is drawn as slabs is clicked anywhere, and the bite is then asked for. */
    @Override
    public List<Shape> sites(Move move) {
        Box whole = new Box(corner.squares(0, 0, bar.height(), bar.width()), 5);
        return move.question().isPresent() ? List.of(whole) : labelSites(move);
    }

    @Override
    public List<Shape> labelSites(Move move) {
        ChompPosition.Bite bite = (ChompPosition.Bite) move;
        return List.of(square(bite.row(), bite.column()));
    }

    @Override
    public Drawing redrawn(Position next) {
        return new ChompDrawing((ChompPosition) next, corner);
    }

    @Override
    public Optional<Record> layout() {
        return Optional.of(new Layout(corner.words()));
    }

    @Override
    public Drawing restored(StoredLayout stored) {
        String poison = stored.as(Layout.class).poison();
        for (Corner known : Corner.values()) {
            if (known.words().equals(poison)) {
                return new ChompDrawing(bar, known);
            }
        }
        throw new IllegalArgumentException("\"" + poison + "\" is no corner");
    }

    @Override
    public List<Topic> explanations() {
        return bar.isRectangle() && bar.squares() > 1
                ? List.of(new Topic(TopicId.STRATEGY_STEALING, () -> StrategyStealing.steps(this)))
                : List.of();
    }

    @Override
    public Editor editor() {
        return this;
    }

    @Override
    public String hint(Tool tool) {
        return "Drag out the bar from its poisoned square. Click a square to bite it off, or an empty place to fill it.";
    }

    @Override
    public Figure handles() {
        List<Mark> marks = new ArrayList<>();
        for (int row = 0; (long) bar.height() * bar.width() <= MOST_SQUARES && row <= bar.height(); row++) {
            for (int column = bar.row(row); column <= bar.width(); column++) {
                marks.add(Mark.of(new Box(square(row, column).bounds().grown(-3), 5), Role.VACANT, id(row, column)));
            }
        }
        return new Figure(marks);
    }

    @Override
    public Edit edit(Stroke stroke) {
        int row = corner.row(stroke.end());
        int column = corner.column(stroke.end());
        if (!stroke.isClick() && stroke.tool() != Tool.ERASE) {
            ChompPosition dragged = ChompPosition.rectangle(sideUpTo(row), sideUpTo(column));
            return Edit.of(redrawn(dragged)).showing(stroke.sizeTag(dragged.height(), dragged.width()));
        }
        return stroke.tool() == Tool.ERASE && column >= bar.row(Math.max(row, 0))
                ? Edit.of(this)
                : toggled(row, column);
    }

    private static int sideUpTo(int index) {
        return Math.max(1, Math.min(LONGEST_DRAG, index + 1));
    }

    /** Bites a square off, or fills an empty place. */
    private Edit toggled(int row, int column) {
        if (row < 0 || column < 0 || row + column == 0 || row > bar.height() || column > bar.width()) {
            return Edit.of(this);
        }
        return Edit.of(redrawn(
                column < bar.row(row) ? new ChompPosition.Bite(bar, row, column).result() : bar.filledTo(row, column)));
    }

    private static Edit keeping(Set<String> selection, Edit edit) {
        return edit.selecting(Set.copyOf(
                Sets.intersection(selection, edit.drawing().editor().items().keySet())));
    }

    /** A new row or column repeats the last one. */
    private Edit resized(int moreRows, int moreColumns) {
        int rows = Ints.constrainToRange(bar.height() + moreRows, 1, Math.max(LONGEST_DRAG, bar.height()));
        int columns = Ints.constrainToRange(bar.width() + moreColumns, 1, Math.max(LONGEST_DRAG, bar.width()));
        return Edit.of(redrawn(ChompPosition.of(IntStream.range(0, rows)
                .mapToObj(row -> bar.row(Math.min(row, bar.height() - 1)))
                .map(length -> length == bar.width() ? columns : length)
                .toList())));
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        List<Command> commands = new ArrayList<>();
        selection.stream()
                .findFirst()
                .map(id -> Splitter.on(',').splitToList(id))
                .ifPresent(place -> commands.add(new Command(
                        "Bite or fill this square",
                        "Enter",
                        () -> keeping(
                                selection, toggled(Integer.parseInt(place.get(0)), Integer.parseInt(place.get(1)))))));
        commands.add(new Command("One more column", "Alt+Right", () -> resized(0, 1)));
        commands.add(new Command("One column fewer", "Alt+Left", () -> resized(0, -1)));
        commands.add(new Command("One more row", "Alt+Up", () -> resized(1, 0)));
        commands.add(new Command("One row fewer", "Alt+Down", () -> resized(-1, 0)));
        for (Corner other : EnumSet.complementOf(EnumSet.of(corner))) {
            commands.add(
                    new Command("Poison at the " + other.words(), "", () -> Edit.of(new ChompDrawing(bar, other))));
        }
        return commands;
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int row = 0; (long) bar.height() * bar.width() <= MOST_SQUARES && row <= bar.height(); row++) {
            for (int column = row == 0 ? 1 : 0; column <= bar.width(); column++) {
                String kind = column < bar.row(row) ? "square" : "empty place";
                items.put(id(row, column), kind + " (" + (row + 1) + "," + (column + 1) + ")");
            }
        }
        return items;
    }
}
