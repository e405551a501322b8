package org.hackenbench.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.value.Player;

/** The answer to a question for a player's winning moves: a mark on each, and a line that says how to read those. */
public record WinningMoves(List<Drawing> parts, Naming naming, Player player, List<SumMove> moves) {
    private static final String LETTERS = "abcdef";
    private static final int MOST_MARKED = 300;

    /** Nothing while the moves are hidden or not judged yet. */
    public static Optional<WinningMoves> of(List<Drawing> parts, Naming naming, Analysis analysis, Player player) {
        return analysis.moves()
                .known()
                .map(all -> new WinningMoves(
                        parts,
                        naming,
                        player,
                        all.stream()
                                .filter(move -> move.wins() && move.option().player() == player)
                                .map(MoveVerdict::option)
                                .toList()));
    }

    private boolean isFew() {
        return moves.size() <= LETTERS.length();
    }

    /** Many moves keep to one mark each. */
    private List<Shape> sites(SumMove move) {
        Drawing part = parts.get(move.part());
        List<Shape> all = part.markSites(move.move());
        return isFew() || all.size() == 1 ? all : part.labelSites(move.move());
    }

    /** Whether the marks are fewer than the things that the moves change, or than the moves. */
    private boolean isAbridged() {
        return moves.stream()
                        .anyMatch(move ->
                                !sites(move).equals(parts.get(move.part()).markSites(move.move())))
                || (!isLettered()
                        && moves.stream()
                                        .map(move -> List.of(move.part(), sites(move), sign(move)))
                                        .distinct()
                                        .count()
                                < moves.size());
    }

    private String sign(SumMove move) {
        return parts.get(move.part()).markSign(move.move());
    }

    /** Where a move takes several marks, letters tell which belong together. */
    private boolean isLettered() {
        return moves.size() > 1
                && isFew()
                && moves.stream().anyMatch(move -> sites(move).size() > 1);
    }

    /** The marks on one part, in its own coordinates. */
    Figure on(int part) {
        boolean lettered = isLettered();
        SetMultimap<Shape, String> signs = LinkedHashMultimap.create();
        for (int i = 0; i < Math.min(moves.size(), MOST_MARKED); i++) {
            String sign = lettered ? "\\mathrm{" + LETTERS.charAt(i) + "}" : sign(moves.get(i));
            if (moves.get(i).part() == part) {
                sites(moves.get(i)).forEach(site -> signs.put(site, sign));
            }
        }
        SiteLabels labels = new SiteLabels(SlideSum.picture(parts.get(part)));
        signs.asMap().forEach((site, own) -> {
            Budget.poll();
            labels.place(site, String.join("{,}", own), Role.WINNING);
        });
        return labels.figure()
                .described(() -> Prose.of(
                        "Marked as winning: {}",
                        Prose.clauses(moves.stream()
                                .filter(move -> move.part() == part)
                                .map(move -> Prose.of("“{}”", parts.get(part).words(move.move())))
                                .toList())));
    }

    private String whose() {
        return parts.stream().allMatch(part -> part.position().isImpartial()) ? "The" : player.title() + "'s";
    }

    /** A short line. */
    public String summary() {
        if (moves.isEmpty()) {
            return whose().equals("The") ? "There is no winning move" : player.title() + " has no winning move";
        }
        if (moves.stream().anyMatch(move -> move.move().family().isPresent())) {
            return whose() + " winning moves are made at the marks";
        }
        if (moves.size() > MOST_MARKED || isAbridged()) {
            return whose() + " " + moves.size() + " winning moves are made at the marks";
        }
        String letters =
                isLettered() ? " a " + (moves.size() == 2 ? "and " : "to ") + LETTERS.charAt(moves.size() - 1) : "";
        return whose() + (moves.size() == 1 ? " winning move is marked" : " winning moves are marked" + letters);
    }

    /** A line that names each move, if they are few and can be named briefly. */
    public Optional<String> inFull() {
        if (moves.isEmpty() || !isFew() || moves.stream().anyMatch(this::isHardToName)) {
            return Optional.empty();
        }
        boolean lettered = isLettered();
        return Optional.of(IntStream.range(0, moves.size())
                .mapToObj(i -> (lettered ? "(" + LETTERS.charAt(i) + ") " : "") + named(moves.get(i)))
                .collect(joining("; ", whose() + (moves.size() == 1 ? " winning move: " : " winning moves: "), "")));
    }

    /** A typed game's move needs a formula, and one in a huge heap may stand for many. */
    private boolean isHardToName(SumMove move) {
        return parts.get(move.part()).position().ruleset().isEmpty()
                || move.move().alike().signum() > 0;
    }

    private String named(SumMove move) {
        String words = parts.get(move.part()).words(move.move())
                + move.move().family().map(others -> ", " + others).orElse("");
        return parts.size() == 1
                ? words
                : words + " in " + naming.plain(move.part(), move.from().titleInSentence(move.part()));
    }
}
