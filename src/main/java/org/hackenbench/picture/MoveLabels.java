package org.hackenbench.picture;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Colour;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.value.Player;

/** Labels the moves of one part with the part's value after each, or else its verdict. */
public final class MoveLabels {

    private static final int SYMBOLS = 12;
    private static final int MOST_LABELS = 800;

    private MoveLabels() {}

    private static boolean isBetter(MoveVerdict move, MoveVerdict than) {
        Player player = move.option().player();
        return player == than.option().player()
                && move.part()
                        .flatMap(own -> than.part().map(other -> own.isAsGoodAs(other, player)))
                        .orElse(move.verdict().compareTo(than.verdict()) < 0);
    }

    /**
     * Moves with the same site share one label: that of a winning move if there is one, and otherwise of a best. Where
     * the labels of both players would bury the picture, only the marked player's are given.
     */
    public static Figure of(Drawing drawing, List<MoveVerdict> moves, Player marked) {
        Predicate<MoveVerdict> wins = move -> move.wins() && move.option().player() == marked;
        ListMultimap<Shape, MoveVerdict> sites = bySite(drawing, moves, wins);
        Figure picture = SlideSum.picture(drawing);
        SiteLabels labels = new SiteLabels(picture);
        // Where the nodes are tags, a label on one would pass for a leaf.
        boolean tree =
                drawing.position().writtenForm().isPresent() || picture.labels().anyMatch(TextShape::tag);
        List<MoveVerdict> labelled = new ArrayList<>();
        for (Shape site : Iterables.limit(sites.keySet(), MOST_LABELS)) {
            Budget.poll();
            MoveVerdict move = sites.get(site).stream()
                    .reduce((best, next) -> isBetter(next, best) && wins.test(next) == wins.test(best) ? next : best)
                    .orElseThrow();
            labelled.add(move);
            if (site instanceof Line line && tree) {
                TextShape arrowed = SiteLabels.label("{\\to}{" + tex(move) + "}");
                Role own = Roles.ofEdge(Colour.of(move.option().player()));
                labels.placeBeside(
                        line, wins.test(move) ? arrowed.onTag() : arrowed, wins.test(move) ? Role.WINNING : own);
            } else {
                labels.place(site, tex(move), wins.test(move) ? Role.WINNING : Role.TAG);
            }
        }
        boolean impartial = drawing.position().isImpartial();
        List<MoveVerdict> own =
                moves.stream().filter(move -> move.option().player() == marked).toList();
        if (labels.isCrowded() && !impartial && !own.isEmpty() && own.size() < moves.size()) {
            return of(drawing, own, marked).meaning(Role.TAG, "what " + marked.title() + "'s move leaves");
        }
        boolean shared = sites.asMap().values().stream()
                .anyMatch(rivals ->
                        rivals.stream().map(MoveVerdict::partValue).distinct().count() > 1);
        return labels.figure()
                .described(() -> words(drawing, labelled, wins))
                .meaning(Role.TAG, shared ? "what the best move here leaves" : "what the move leaves")
                .meaning(Role.WINNING, impartial ? "winning move" : "winning move for " + marked.title());
    }

    /** The sites of winning moves come first. */
    private static ListMultimap<Shape, MoveVerdict> bySite(
            Drawing drawing, List<MoveVerdict> moves, Predicate<MoveVerdict> wins) {
        ListMultimap<Shape, MoveVerdict> sites =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        moves.stream()
                .sorted(Comparator.comparing(move -> !wins.test(move)))
                .forEach(move -> drawing.labelSites(move.option().move()).forEach(site -> sites.put(site, move)));
        return sites;
    }

    private static String tex(MoveVerdict move) {
        return move.label(move.partValue().map(value -> value.brief(Format.LATEX, SYMBOLS)))
                + (move.option().move().family().isPresent() ? ",\\ldots" : "");
    }

    private static TextRun words(Drawing drawing, List<MoveVerdict> moves, Predicate<MoveVerdict> wins) {
        boolean impartial = drawing.position().isImpartial();
        return Prose.of(
                "Each move is labelled with what it leaves: {}",
                Prose.clauses(Lists.transform(
                        ImmutableSet.copyOf(moves).asList(),
                        move -> Prose.of(
                                "{}“{}”, {}{}",
                                impartial ? "" : move.option().player().title() + "'s ",
                                drawing.words(move.option().move()),
                                TextRun.math(tex(move)),
                                wins.test(move) ? ", winning" : ""))));
    }
}
