package org.hackenbench.ui.canvas;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.hackenbench.explain.Sentence;
import org.hackenbench.family.compound.CompoundDrawing;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.View;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.moves.MoveChoice;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** Finds the move under the mouse. A move with several sites is narrowed down a click at a time. */
final class MovePicker {
    private static final int MOST_IN_MENU = 25;

    private final Workbench bench;
    private final CanvasSheet sheet;
    private final MatchController matches;
    private final MoveChoice choice;
    private List<SumMove> narrowed = List.of();
    private List<SumMove> targeted = List.of();
    private List<SumMove> targets = List.of();
    private int step;

    MovePicker(PaneContext context, MatchController matches, CanvasSheet sheet) {
        this.matches = matches;
        choice = new MoveChoice(matches, new Dialogs(context, sheet));
        bench = context.bench();
        this.sheet = sheet;
        bench.watch(State::match, any -> {
            reset();
            targeted = List.of();
            targets = List.of();
        });
    }

    /** In play these are the legal moves, and otherwise those that are labelled. */
    private List<SumMove> candidates() {
        State now = bench.now();
        if (now.match().isPresent()) {
            return step > 0 ? narrowed : targets();
        }
        View.Labels labels = now.view().labels();
        Predicate<MoveVerdict> marked = move ->
                move.wins() && labels.player().equals(Optional.of(move.option().player()));
        List<MoveVerdict> moves = labels == View.Labels.OFF
                ? List.of()
                : now.analysis().moves().known().orElse(List.of());
        return moves.stream()
                .sorted(Comparator.comparing(marked.negate()::test))
                .map(MoveVerdict::option)
                .toList();
    }

    /** The legal moves as their drawings offer them to the mouse. They are found once for each turn. */
    private List<SumMove> targets() {
        List<SumMove> legal = matches.standing().get().legal();
        if (!legal.equals(targeted)) {
            targeted = legal;
            targets = Multimaps.index(legal, SumMove::part).asMap().values().stream()
                    .flatMap(own -> {
                        SumMove any = own.iterator().next();
                        return bench
                                .now()
                                .parts()
                                .get(any.part())
                                .targets(
                                        any.player(),
                                        own.stream().map(SumMove::move).toList())
                                .stream()
                                .map(any::instead);
                    })
                    .toList();
        }
        return targets;
    }

    /** The moves whose next site is the nearest one within reach. */
    private List<SumMove> movesAt(Point point) {
        List<SumMove> candidates = candidates().stream()
                .filter(option -> sheet.places().nearest(point).equals(OptionalInt.of(option.part())))
                .toList();
        return candidates.stream()
                .map(this::site)
                .filter(site -> site.distance(point) <= sheet.reach())
                .min(Comparator.<Shape>comparingDouble(site -> site.distance(point))
                        .thenComparingDouble(site -> site.bounds().centre().distance(point)))
                .map(nearest -> candidates.stream()
                        .filter(option -> site(option).equals(nearest))
                        .toList())
                .orElse(List.of());
    }

    private List<Shape> sites(SumMove option) {
        return bench.now().parts().get(option.part()).sites(option.move());
    }

    private Shape site(SumMove option) {
        return sites(option)
                .get(step)
                .placed(sheet.places().slots().get(option.part()).placement());
    }

    private boolean isInSeveralParts(SumMove option) {
        return CompoundDrawing.isSimultaneous(bench.now().parts().get(option.part()));
    }

    String hint() {
        if (step == 0) {
            return bench.now().parts().stream().anyMatch(CompoundDrawing::isSimultaneous)
                    ? "Click a move in each part in turn, from left to right, or a whole move in the list."
                    : "Click a move on the canvas or in the list, or choose one with Up, Down and Enter.";
        }
        String aim =
                isInSeveralParts(narrowed.get(0)) ? "go on with the move" : step == 1 ? "go there" : "finish the move";
        return "Click a dot to " + aim + ", or anywhere else to start again.";
    }

    void hover(Point point) {
        List<SumMove> moves = movesAt(point);
        boolean clear = moves.size() == 1 || bench.now().match().isEmpty();
        bench.hover(clear ? moves.stream().findFirst() : Optional.empty());
    }

    /** Up and Down light each legal move in turn, and Enter plays it. Tells whether the key was one of these. */
    boolean press(KeyCode key) {
        List<SumMove> legal = matches.standing().get().legal();
        Optional<SumMove> lit = bench.now().pointing().lit().filter(legal::contains);
        if (key == KeyCode.ENTER) {
            lit.ifPresent(choice::choose);
        } else if (key != KeyCode.UP && key != KeyCode.DOWN) {
            return false;
        } else if (!legal.isEmpty()) {
            int by = key == KeyCode.UP ? -1 : 1;
            int from = lit.map(legal::indexOf).orElse(by > 0 ? -1 : 0);
            reset();
            bench.hover(Optional.of(legal.get(Math.floorMod(from + by, legal.size()))));
        }
        return true;
    }

    void click(MouseEvent event) {
        List<SumMove> moves = movesAt(FigureCanvas.at(event));
        if (moves.size() > 1 && moves.stream().allMatch(option -> sites(option).size() > step + 1)) {
            narrowed = moves;
            step++;
            sheet.setOverlay(nextSites().behind(sitesSoFar()));
            return;
        }
        reset();
        if (moves.size() == 1) {
            choice.choose(moves.get(0));
        } else {
            Controls.popUp(sheet, event.getScreenX(), event.getScreenY(), menu(moves));
        }
    }

    private Figure nextSites() {
        Stream<Shape> sites = narrowed.stream().map(this::site).distinct();
        return Figure.layers(sites.map(site -> Mark.of(new Disc(site.bounds().centre(), 6), Role.ACCENT)));
    }

    /** Sites in different parts are lit, and those within one part are joined by an arrow. */
    private Figure sitesSoFar() {
        SumMove move = narrowed.get(0);
        Placement placement = sheet.places().slots().get(move.part()).placement();
        List<Shape> clicked = Lists.transform(sites(move).subList(0, step), site -> site.placed(placement));
        if (isInSeveralParts(move)) {
            return Figure.layers(clicked.stream().map(Mark::halo));
        }
        List<Point> way = clicked.stream().map(site -> site.bounds().centre()).toList();
        return step < 2 ? Figure.EMPTY : Figure.of(Line.through(way, 5).withArrow(), Role.ACCENT);
    }

    private List<MenuItem> menu(List<SumMove> moves) {
        if (moves.size() <= MOST_IN_MENU) {
            return moves.stream()
                    .map(option -> Controls.item(option.move().words(Format.UNICODE), "", () -> choice.choose(option)))
                    .toList();
        }
        return Lists.partition(moves, MOST_IN_MENU).stream()
                .limit(MOST_IN_MENU)
                .<MenuItem>map(group -> new Menu(
                        Sentence.legible(group.get(0).move().words(Format.UNICODE)) + ", …",
                        null,
                        menu(group).toArray(new MenuItem[0])))
                .toList();
    }

    private void reset() {
        step = 0;
        narrowed = List.of();
        sheet.setOverlay(Figure.EMPTY);
    }
}
