package org.hackenbench.family.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Coordinates;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Effort;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.jspecify.annotations.Nullable;

/** A board as a grid of squares with discs for pieces. A game with a look of its own extends this. */
public class BoardDrawing implements Drawing {
    protected static final double SIDE = 56;

    private static final int MOST_SQUARES_VALUED = 25;
    private static final int MOST_OUTLINED = 60;

    private final BoardPosition position;
    private final Figure traces;

    public BoardDrawing(BoardPosition position) {
        this(position, Figure.EMPTY);
    }

    /** The traces are what the moves of a match have left on the picture, beyond what the board records. */
    protected BoardDrawing(BoardPosition position, Figure traces) {
        this.position = position;
        this.traces = traces;
    }

    /** How a square is drawn, under any piece. */
    protected Figure square(Rect room, char content) {
        return Figure.of(new Box(room, 0), content == Board.BLOCKED ? Role.BLOCKED : Role.SQUARE);
    }

    /** A player's pieces. */
    protected Figure discs(Player owner) {
        Role onPiece = owner == Player.LEFT ? Role.ON_LEFT_PIECE : Role.ON_RIGHT_PIECE;
        return Figure.layers(board().holding(Board.piece(owner))
                .mapToObj(square -> room(square).centre())
                .map(centre -> Figure.of(new Disc(centre, 0.36 * SIDE), Roles.ofPiece(owner))
                        .behind(emblem(centre, owner, onPiece))));
    }

    /** The sign on a piece. */
    protected Figure emblem(Point centre, Player owner, Role role) {
        return Figure.EMPTY;
    }

    /** Where a move is clicked, given the room of each of its squares. */
    protected List<Rect> targets(List<Rect> squares) {
        return squares;
    }

    /** Where the value after a move is written. */
    protected Rect label(List<Rect> squares, Player player) {
        return targets(squares).get(0);
    }

    /** What the game adds to the board's menu. */
    protected List<Command> commands() {
        return List.of();
    }

    /** The upper half of a square for Left, and the lower for Right, so that both can label it. */
    protected static Rect half(Rect square, Player player) {
        return Rect.around(square.centre().plus(0, -player.sign() * SIDE / 4), SIDE, SIDE / 2);
    }

    @Override
    public final BoardPosition position() {
        return position;
    }

    protected final Figure traces() {
        return traces;
    }

    protected final Board board() {
        return position.board();
    }

    protected final Rect room(int square) {
        double left = square % board().columns() * SIDE;
        double top = (Math.floorDiv(square, board().columns()) - board().rows()) * SIDE;
        return new Rect(left, top, left + SIDE, top + SIDE);
    }

    protected final List<Rect> rooms(Move move) {
        return ((BoardMove) move).squares().stream().map(this::room).toList();
    }

    /** An arrow from a move's first square towards its second, if that is another. */
    protected final String arrow(Move move) {
        Point way = rooms(move).get(1).centre().minus(rooms(move).get(0).centre());
        if (way.x() != 0) {
            return way.x() > 0 ? "\\rightarrow" : "\\leftarrow";
        }
        return way.y() == 0 ? Drawing.super.markSign(move) : way.y() > 0 ? "\\downarrow" : "\\uparrow";
    }

    @Override
    public Figure figure() {
        Figure squares = Figure.layers(IntStream.range(0, board().size())
                .mapToObj(i -> square(room(i), board().at(i)).map(mark -> mark.picking(String.valueOf(i)))));
        return Figure.layers(squares, discs(Player.LEFT), discs(Player.RIGHT), traces)
                .described(() -> BoardWords.of(position));
    }

    @Override
    public Figure coordinates() {
        return Coordinates.ofSide(
                        board().columns(),
                        column -> room(column).at(Align.MIDDLE, Align.START).plus(0, -Coordinates.GAP))
                .behind(Coordinates.ofSide(
                        board().rows(),
                        row -> room(board().index(row, 0))
                                .at(Align.START, Align.MIDDLE)
                                .plus(-Coordinates.GAP, 0)));
    }

    @Override
    public String words(Move move) {
        return Coordinates.onGrid(board().rows(), board().columns(), move.words());
    }

    /** Leaves as much room on the left as the handle takes on the right, so that the board is centred. */
    @Override
    public Rect frame() {
        Rect drawn = Drawing.super.frame().union(room(0)).union(room(board().size() - 1));
        return drawn.withLeft(board().columns() * SIDE - drawn.right());
    }

    @Override
    public List<Shape> sites(Move move) {
        return targets(rooms(move)).stream()
                .<Shape>map(room -> new Box(room, 4))
                .toList();
    }

    @Override
    public List<Shape> labelSites(Move move) {
        return List.of(new Box(label(rooms(move), ((BoardMove) move).player()), 4));
    }

    @Override
    public Figure showing(Move move) {
        Figure outlines =
                Figure.layers(rooms(move).stream().map(room -> Mark.of(Line.round(room.grown(-2), 3), Role.ACCENT)));
        return ofMove(move, after(move).figure().behind(outlines));
    }

    /** The regions in which somebody can move. */
    private List<BitSet> regions() {
        return position.rules().regions(board()).stream()
                .filter(region -> cropped(region).isPlayable())
                .toList();
    }

    private BoardPosition cropped(BitSet region) {
        return position.with(board().cropped(region));
    }

    @Override
    public List<Drawing> pieces() {
        return regions().stream().map(region -> Drawing.of(cropped(region))).toList();
    }

    /** Where there are several regions, each is outlined and tagged with its value. */
    @Override
    public Figure findings() {
        List<BitSet> regions = regions();
        List<Mark> outlines = new ArrayList<>();
        List<Mark> tags = new ArrayList<>();
        for (int i = 0; regions.size() > 1 && i < Math.min(regions.size(), MOST_OUTLINED); i++) {
            BitSet region = regions.get(i);
            for (int square : region.stream().toArray()) {
                for (Direction way : Direction.ROOK) {
                    int next = board().neighbour(square, way);
                    if (next == Board.OUTSIDE || !region.get(next)) {
                        outlines.add(Mark.of(side(square, way), Role.inTurn(i)));
                    }
                }
            }
            tags.add(Mark.of(valueTag(region), Role.inTurn(i)));
        }
        return new Figure(outlines)
                .behind(new Figure(tags))
                .described(() -> Prose.of(
                        "It falls into {} regions: {}",
                        regions.size(),
                        Prose.list(IntStream.range(0, tags.size())
                                .mapToObj(i -> Prose.of(
                                        "{} for that of square {}",
                                        ((TextShape) tags.get(i).shape()).text(),
                                        board().name(regions.get(i).nextSetBit(0))))
                                .toList())));
    }

    /** The tag stands on an empty square if there is one. A large region is valued only if it has little play. */
    private TextShape valueTag(BitSet region) {
        int host = region.stream()
                .filter(square -> board().at(square) == Board.EMPTY)
                .findFirst()
                .orElse(region.nextSetBit(0));
        Point at = room(host).centre();
        BoardPosition alone = cropped(region);
        boolean small = alone.outcomeSearch().isPresent()
                || region.cardinality() <= MOST_SQUARES_VALUED
                || Effort.hasFewSubpositions(alone);
        Optional<Game> value = small ? Effort.quickValue(new Sum(List.of(alone))) : Optional.empty();
        return value.map(game -> TextShape.math(Printer.foldedName(game, Format.LATEX, 14), at, 17))
                .orElse(TextShape.words("too large", at, 12))
                .onTag()
                .within(SIDE + 14, SIDE);
    }

    private Line side(int square, Direction way) {
        Point out = new Point(way.right(), way.down()).times(SIDE / 2);
        Point middle = room(square).centre().plus(out);
        return Line.between(middle.plus(out.normal()), middle.minus(out.normal()), 3.5);
    }

    @Override
    public Editor editor() {
        return new BoardEditor(this);
    }

    @Override
    public List<Drawing> stripped() {
        return pieces();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof BoardDrawing that && position.equals(that.position) && traces.equals(that.traces);
    }

    @Override
    public final int hashCode() {
        return position.hashCode();
    }
}
