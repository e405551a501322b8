package org.hackenbench.ui.definitions;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.value.Player;

/** Defines a board game by one of Left's moves: a line of squares before it and after it, and its directions. */
final class MoveDrawer {
    private static final int LONGEST = 7;
    private static final String CYCLE = ".xo#";
    private static final List<String> CONTENTS = List.of("empty", "Left's piece", "Right's piece", "blocked");
    private static final List<String> COMPASS = List.of("NW", "N", "NE", "W", "", "E", "SW", "S", "SE");

    private static final List<String> CLOCKWISE = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");

    /** How Right's move comes from Left's. */
    private enum RightsMove {
        EXCHANGED("Right has the same move with the colours exchanged"),
        TURNED("Right has it with the colours exchanged, and turned by a right angle"),
        SAME("Right has the very same move");

        private final String words;

        RightsMove(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    private final PaneContext context;
    private final List<StringBuilder> lines = List.of(new StringBuilder("xo."), new StringBuilder("..x"));
    private final List<FigureView> strips;
    private final Map<String, CheckBox> ways = new LinkedHashMap<>();
    private final TextField name = new TextField("Hop");
    private final ChoiceBox<RightsMove> right = new ChoiceBox<>(FXCollections.observableArrayList(RightsMove.values()));

    private MoveDrawer(PaneContext context) {
        this.context = context;
        strips = List.of(strip(0, "move-before"), strip(1, "move-after"));
    }

    static void open(PaneContext context, Node owner, Consumer<String> defined) {
        new MoveDrawer(context).show(owner, defined);
    }

    private void show(Node owner, Consumer<String> defined) {
        GridPane compass = new GridPane(12, 6);
        for (int i = 0; i < COMPASS.size(); i++) {
            if (!COMPASS.get(i).isEmpty()) {
                CheckBox box = new CheckBox(COMPASS.get(i));
                box.setSelected(COMPASS.get(i).length() == 1);
                ways.put(COMPASS.get(i), box);
                compass.add(box, i % 3, i / 3);
            }
        }
        name.setId("move-name");
        Names.label(name, "Name of the game");
        right.setId("move-right");
        Names.label(right, "Right's move");
        right.setValue(RightsMove.EXCHANGED);
        redraw();
        List<Node> rows = List.of(
                Controls.bar(
                        Controls.label("Click a square, or type its number, to change it.", "muted"),
                        Controls.spring(),
                        Controls.slim("Shorter", "One square fewer", () -> resize(-1)),
                        Controls.slim("Longer", "One more square", () -> resize(1))),
                Controls.label("Before", "pane-title"),
                strips.get(0),
                Controls.label("After", "pane-title"),
                strips.get(1),
                Controls.bar(Controls.label("The line may point", "pane-title"), compass),
                right,
                Controls.bar(Controls.label("Name", "pane-title"), name));
        new Dialogs(context, owner).form("Draw Left's move", rows, () -> {
            defined.accept(definition());
            strips.forEach(FigureView::dispose);
        });
    }

    private FigureView strip(int line, String id) {
        FigureView view = new FigureView(context.look(), 1.1);
        view.setId(id);
        view.setFocusTraversable(true);
        view.getStyleClass().add("ringed");
        view.setAccessibleHelp("A digit changes the square with that number.");
        view.setOnKeyTyped(event ->
                Optional.ofNullable(Ints.tryParse(event.getCharacter())).ifPresent(number -> change(line, number - 1)));
        view.setPrefSize(420, 56);
        view.setMinHeight(56);
        view.setOnMouseClicked(
                event -> view.pick(event).map(Integer::valueOf).ifPresent(square -> change(line, square)));
        return view;
    }

    private void change(int line, int square) {
        StringBuilder squares = lines.get(line);
        if (square >= 0 && square < squares.length()) {
            squares.setCharAt(square, CYCLE.charAt((CYCLE.indexOf(squares.charAt(square)) + 1) % CYCLE.length()));
            redraw();
        }
    }

    private void resize(int by) {
        int length = Ints.constrainToRange(lines.get(0).length() + by, 1, LONGEST);
        lines.forEach(line -> line.append('.').setLength(length));
        redraw();
    }

    private void redraw() {
        for (int line = 0; line < lines.size(); line++) {
            List<Mark> marks = new ArrayList<>();
            for (int i = 0; i < lines.get(line).length(); i++) {
                char content = lines.get(line).charAt(i);
                Point at = new Point(42.0 * i, 0);
                Role square = content == '#' ? Role.BLOCKED : Role.SQUARE;
                marks.add(Mark.of(new Box(Rect.around(at, 42, 42), 0), square, String.valueOf(i)));
                if (content == 'x' || content == 'o') {
                    marks.add(Mark.of(new Disc(at, 15), Roles.ofPiece(content == 'x' ? Player.LEFT : Player.RIGHT)));
                }
            }
            strips.get(line).show(new Figure(marks));
            strips.get(line)
                    .setAccessibleText(lines.get(line)
                            .chars()
                            .mapToObj(content -> CONTENTS.get(CYCLE.indexOf(content)))
                            .collect(joining(", ", line == 0 ? "Before: " : "After: ", "")));
        }
    }

    private String definition() {
        List<String> directions =
                List.copyOf(Maps.filterValues(ways, CheckBox::isSelected).keySet());
        Preconditions.checkArgument(!directions.isEmpty(), "Tick at least one direction.");
        Preconditions.checkArgument(lines.get(0).compareTo(lines.get(1)) != 0, "The move must change a square.");
        Preconditions.checkArgument(
                name.getText().strip().matches("\\p{L}[\\p{L}0-9]*"), "A name is a word, such as Hop.");
        String change = lines.get(0) + ">" + lines.get(1);
        String exchanged = change.replace('x', '?').replace('o', 'x').replace('?', 'o');
        String rights = switch (right.getValue()) {
            case EXCHANGED -> ", " + move(exchanged, directions);
            case TURNED -> ", " + move(exchanged, Lists.transform(directions, MoveDrawer::turned));
            case SAME -> "";
        };
        return name.getText().strip() + " := BoardGame(" + move(change, directions) + rights + ")";
    }

    private static String move(String change, List<String> directions) {
        return "\"" + change + " " + String.join(" ", directions) + "\"";
    }

    private static String turned(String direction) {
        return CLOCKWISE.get((CLOCKWISE.indexOf(direction) + 2) % CLOCKWISE.size());
    }
}
