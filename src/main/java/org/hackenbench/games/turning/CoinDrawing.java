package org.hackenbench.games.turning;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Edit;
import org.hackenbench.explain.NimInDisguise;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Game;

/** Coins that show heads or tails. */
public final class CoinDrawing extends BoardDrawing {
    public CoinDrawing(BoardPosition position) {
        super(position);
    }

    /** A move is clicked on its head, and then on its furthest coin. */
    @Override
    protected List<Rect> targets(List<Rect> squares) {
        return List.of(squares.get(0), squares.get(squares.size() - 1));
    }

    @Override
    public List<Shape> markSites(Move move) {
        return rooms(move).stream().<Shape>map(room -> new Box(room, 4)).toList();
    }

    @Override
    protected Figure square(Rect room, char content) {
        boolean head = content == CoinTurning.HEAD;
        return Figure.of(
                Mark.of(new Disc(room.centre(), 0.38 * SIDE), head ? Role.LIT : Role.SQUARE),
                Mark.words(head ? "H" : "T", room.centre(), 22, head ? Role.INK : Role.MUTED));
    }

    @Override
    protected List<Command> commands() {

        return rules().isTartan()
                ? List.of(
                        change("Next rule for rows", rules().withNextRuleForRows()),
                        change("Next rule for columns", rules().withNextRuleForColumns()))
                : List.of();
    }

    private Command change(String name, CoinTurning rules) {
        return new Command(name, "", () -> Edit.of(new CoinDrawing(new BoardPosition(rules, board()))));
    }

    private CoinTurning rules() {
        return (CoinTurning) position().rules();
    }

    @Override
    public List<Topic> explanations() {
        return List.of(NimInDisguise.topic(
                rules().heaps(board()), () -> figure().behind(coordinates()).behind(findings())));
    }

    /** The value of each head. */
    @Override
    public Figure findings() {
        int[] heads = board().holding(CoinTurning.HEAD).toArray();
        List<BigInteger> sizes = rules().heaps(board()).sizes();
        return Figure.layers(IntStream.range(0, heads.length).mapToObj(i -> {
                    Point corner = room(heads[i]).centre().plus(SIDE / 4, -0.4 * SIDE);
                    return Mark.tag(Printer.name(Game.nimber(sizes.get(i)), Format.LATEX), corner, 13, Role.TAG);
                }))
                .introduced("The heads, in order, are worth");
    }
}
