package org.hackenbench.family.board;

import java.util.List;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Figure;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A board under some rules. */
public record BoardPosition(BoardRules rules, Board board) implements Position {
    @Override
    public String title() {
        return rules.title();
    }

    @Override
    public String text() {
        return rules.name() + "(" + BoardText.write(board, rules.letters()) + ")";
    }

    @Override
    public Game value() {
        return Regions.value(rules, board);
    }

    @Override
    public List<Move> moves(Player player) {
        return rules.moves(board, player)
                .<Move>map(squares -> {
                    Budget.poll();
                    return new BoardMove(this, player, squares);
                })
                .toList();
    }

    @Override
    public Position negative() {
        return new BoardPosition(rules, rules.negative(board));
    }

    @Override
    public Drawing draw() {
        return new BoardDrawing(this, Figure.EMPTY);
    }
}
