package org.hackenbench.cli;

import java.util.List;
import java.util.Optional;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.Solver;
import org.hackenbench.value.Player;

/** Prints a line for each move. */
final class Moves extends Subcommand {
    Moves() {
        super("EXPR", "List the moves: player, move, position after it, value, and wins, draws or loses.");
        formatOption();
        misereFlag();
        option("--player", "P", "left or right; both unless given.");
        flag("--no-values", "Leave the values out, which may be far quicker.");
        flag("--winning", "List only the winning moves.");
    }

    @Override
    int run(Request request) {
        Format format = request.format(Format.values());
        List<Player> players =
                request.choice("--player", Player.values()).map(List::of).orElse(List.of(Player.values()));
        String expression = request.operand();
        return request.inTime(() -> {
            Expr root = request.console().read(expression, request.evaluator()).root();
            Solver solver = request.convention().solver(request.evaluator().sum(root));
            for (Player player : players) {
                for (SumMove move : solver.moves(player)) {
                    Optional<String> listed = move.listing();
                    if (listed.isPresent() && (!request.flag("--winning") || solver.wins(move))) {
                        String value = request.flag("--no-values") ? "" : valueAfter(move, solver, format);
                        request.console().out().println(line(move, listed.get(), value, solver));
                    }
                }
            }
            return Console.OK;
        });
    }

    /** A game that has no value gives its outcome class in that column. */
    private static String valueAfter(SumMove move, Solver solver, Format format) {
        if (solver instanceof LongPlay valued) {
            return Printer.name(valued.valueAfter(move), format);
        }
        return solver instanceof NormalPlay valued
                ? Printer.name(valued.valueAfter(move), format)
                : solver.after(move).outcome().symbol();
    }

    private static String line(SumMove move, String listed, String value, Solver solver) {
        String words =
                listed + move.move().family().map(others -> ", " + others).orElse("");
        if (move.move().alike().signum() > 0) {
            words += ", and " + move.move().alike() + " more with the same outcome";
        } else if (solver.speaksForOtherSizes(move)) {
            words += ", as any size that is not listed";
        }
        String verdict = solver.verdict(move).verb();
        return String.join("\t", move.player().title(), words, move.result().text(), value, verdict);
    }
}
