package org.hackenbench.pane;

import java.util.List;
import java.util.Optional;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** A game from elsewhere than the canvas, such as a node of the lattice, that the panes show for a while. */
public record PreviewedGame(String title, Form form, LongGame value) {
    public PreviewedGame(String title, Form form, Game value) {
        this(title, form, LongGame.of(value));
    }

    /** The value after a move, if the analysis has it. */
    public static Optional<PreviewedGame> after(SumMove move, Analysis analysis) {
        return analysis.moves().known().orElse(List.of()).stream()
                .filter(verdict -> verdict.option().isSameMoveAs(move))
                .findFirst()
                .flatMap(MoveVerdict::whole)
                .map(value -> of("After " + move.player().title() + "'s move", value));
    }

    public static PreviewedGame of(String title, Game value) {
        return new PreviewedGame(title, Form.of(value), value);
    }

    public static PreviewedGame of(String title, LongGame value) {
        return new PreviewedGame(title, value.asShort().map(Form::of).orElseGet(value::form), value);
    }

    Result<Value> result() {
        return new Result.Known<>(form, Value.of(value));
    }

    /** The value, for the panes that need a short game. */
    Result<Game> canonical() {
        return Analysis.shortGame(result());
    }
}
