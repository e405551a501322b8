package org.hackenbench.pane;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;

/** Each player's moves. The winning ones come first, on cards for a slide and in a list for the workbench. */
public final class MovesPane extends PaneProvider {
    public static final String ID = "moves";
    private static final int MOST_COMPARED = 60;
    private static final List<Integer> SYMBOLS = List.of(30, 20, 14, 10);

    /** One player's moves as a list. Without verdicts it has those that are legal in a match. */
    private record Column(
            List<Drawing> parts, Naming naming, Player player, List<MoveVerdict> verdicts, List<SumMove> legal)
            implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            List<MoveVerdict> judged = bestFirst(verdicts, player);
            if (judged.isEmpty() && legal.isEmpty()) {
                return new PaneFigure()
                        .adding(Mark.words("No moves", room.rect().centre(), room.least(), Role.MUTED))
                        .saying(List.of(new PaneFigure.Item("no-moves", room.rect(), "No moves", Optional.empty())));
            }
            return judged.isEmpty()
                    ? MoveRow.list(legal.size(), i -> row(i, legal.get(i)), room)
                    : MoveRow.list(judged.size(), i -> row(i, judged.get(i)), room);
        }

        private MoveRow row(int index, SumMove move) {
            String words = naming.words(parts, move) + (move.move().question().isPresent() ? ", or another…" : "");
            return MoveRow.of(index, parts, move, words, MoveRow.Look.MUTED, Optional.empty());
        }

        private MoveRow row(int index, MoveVerdict move) {
            BigInteger alike = move.option().move().alike();
            String words = naming.words(parts, move.option())
                    + move.option().move().family().map(others -> ", " + others).orElse("")
                    + (alike.signum() > 0 ? ", and " + alike + " more alike" : "")
                    + (move.verdict() == Verdict.DRAW ? " (draws)" : "");
            return MoveRow.of(
                    index,
                    parts,
                    move.option(),
                    words,
                    move.wins() ? MoveRow.Look.WINNING : MoveRow.Look.MUTED,
                    move.wholeValue());
        }
    }

    private record Cards(
            List<Drawing> parts,
            Naming naming,
            Optional<Outcome> outcome,
            Optional<List<MoveVerdict>> verdicts,
            boolean winningAlone)
            implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            Rect rect = room.rect();
            List<Rect> halves = rect.split(2, false, 12);
            Figure both = isImpartial()
                    ? centred(row(Player.LEFT, room), rect)
                    : Figure.layers(
                            row(Player.LEFT, room.with(halves.get(0))), row(Player.RIGHT, room.with(halves.get(1))));
            return PaneFigure.legible(
                    both,
                    List.of(new Spot(InkStroke.Anchor.in(ID, "slide"), rect, Placement.shift(rect.left(), rect.top()))),
                    room);
        }

        private static Figure centred(Figure figure, Rect room) {
            return figure.placed(Placement.shift(
                    0, Math.max(0, room.centre().y() - figure.bounds().centre().y())));
        }

        private boolean isImpartial() {
            return !parts.isEmpty()
                    && parts.stream().allMatch(part -> part.position().isImpartial());
        }

        private Figure row(Player player, PaneRoom room) {
            Rect rect = room.rect();
            double line = 1.6 * room.least();
            List<MoveVerdict> all = bestFirst(verdicts.orElse(List.of()), player);
            List<MoveVerdict> judged =
                    all.stream().filter(move -> move.wins() || !winningAlone).toList();
            List<SumMove> moves = verdicts.isPresent()
                    ? Lists.transform(judged, MoveVerdict::option)
                    : Drawing.sum(parts).offeredMoves(player);
            PaneRoom below = room.with(rect.withTop(rect.top() + line));
            Optional<CardGrid> grid = moves.isEmpty() ? Optional.empty() : Optional.of(grid(moves, judged, below));
            String shown = grid.filter(own -> own.count() < moves.size() && !hasLineForRest(below))
                    .map(own -> " (" + own.count() + " shown)")
                    .orElse("");
            List<TextShape> headings = headings(player, Math.max(all.size(), moves.size()), judged).stream()
                    .map(text -> text + shown)
                    .map(text -> TextShape.words(text, new Point(rect.left(), rect.top() + line / 2), room.least()))
                    .toList();
            TextShape heading =
                    fitting(headings, rect.width()).anchored(Align.START).within(rect.width(), line);
            Figure figure = Figure.of(heading, isImpartial() ? Role.INK : Roles.ofEdge(Colour.of(player)));

            return figure.behind(
                    grid.map(own -> cards(moves, judged, own, below)).orElse(Figure.EMPTY));
        }

        /** Where not all cards fit, a line under them counts the others. Without room for it, the heading counts the cards. */
        private static boolean hasLineForRest(PaneRoom room) {
            return room.rect().height() >= 3.7 * room.least();
        }

        private CardGrid grid(List<SumMove> moves, List<MoveVerdict> judged, PaneRoom room) {
            Rect rect = room.rect();
            double unit = room.least();
            Rect picture = SumPicture.showing(parts, moves.get(0)).bounds();
            Stream<Figure> values =
                    judged.stream().limit(MOST_COMPARED).map(move -> value(move, Point.ORIGIN, unit, rect.width()));
            double line = unit / 4 + values.mapToDouble(Figure::width).max().orElse(0);
            CardGrid grid = CardGrid.fitting(picture, line, rect, moves.size(), unit);
            return grid.count() < moves.size() && hasLineForRest(room)
                    ? CardGrid.fitting(
                            picture, line, rect.withBottom(rect.bottom() - 1.2 * unit), moves.size() - 1, unit)
                    : grid;
        }

        private Figure cards(List<SumMove> moves, List<MoveVerdict> judged, CardGrid grid, PaneRoom room) {
            Rect rect = room.rect();
            double unit = room.least();
            Layout rest = Layout.EMPTY;
            if (grid.count() < moves.size() && hasLineForRest(room)) {
                int others = moves.size() - grid.count();
                rest = Mark.words(
                        "and " + others + (others == 1 ? " other move" : " other moves"),
                        Point.ORIGIN,
                        unit,
                        Role.MUTED);
            }
            Rect card = grid.card();
            boolean pictured = grid.face().height() >= unit;
            Point foot = new Point(card.centre().x(), pictured ? card.bottom() : card.top() + 0.8 * unit);
            List<Integer> chosen =
                    chosen(moves, judged.stream().filter(MoveVerdict::wins).count(), grid.count());
            Rect frame = Rect.holding(chosen.stream()
                    .map(index -> SumPicture.showing(parts, moves.get(index)).bounds()));
            List<Figure> cards = new ArrayList<>();
            for (int index : chosen) {
                Figure value = judged.isEmpty() ? Figure.EMPTY : value(judged.get(index), foot, unit, grid.pitch());
                cards.add(Figure.layers(
                                pictured ? card(moves.get(index), frame, card, grid.face(), unit) : Figure.EMPTY, value)
                        .describedWhole(answers -> Prose.of(
                                "The move “{}”{}",
                                naming.words(parts, moves.get(index)),
                                answers && !judged.isEmpty()
                                        ? Prose.of(
                                                " {} {}",
                                                judged.get(index).wins() ? "wins, and is labelled" : "is labelled",
                                                value.description())
                                        : "")));
            }
            return Layout.column(0.1 * unit, Align.START, grid.of(cards), rest).at(rect.left(), rect.top());
        }

        /** All cards fit one frame, and so have one scale. */
        private Figure card(SumMove move, Rect frame, Rect card, Rect face, double unit) {
            Figure name = parts.size() > 1
                    ? partName(move, new Point(face.left(), face.top() + unit / 2), unit)
                    : Figure.EMPTY;
            return Figure.layers(
                    Mark.of(new Box(card, 0.3 * unit), Role.CARD),
                    SumPicture.showing(parts, move)
                            .taking(frame)
                            .fitted(face.withTop(face.top() + (name.isEmpty() ? 0 : unit)), SlideRoom.LARGEST),
                    name);
        }

        /** The indices of so many moves. After the winning ones, any that leaves the same game as another comes last. */
        private static List<Integer> chosen(List<SumMove> moves, long wins, int count) {
            Set<Object> seen = new HashSet<>();
            List<Integer> fresh = new ArrayList<>();
            List<Integer> repeats = new ArrayList<>();
            for (int i = 0; i < Math.min(moves.size(), MOST_COMPARED) && fresh.size() < count; i++) {
                (seen.add(PositionForm.shapeOf(moves.get(i).result())) || i < wins ? fresh : repeats).add(i);
            }
            return Stream.concat(fresh.stream(), repeats.stream())
                    .limit(count)
                    .sorted()
                    .toList();
        }

        /** The longest first. */
        private List<String> headings(Player player, int count, List<MoveVerdict> judged) {
            String who = isImpartial() ? "The first player" : player.title();
            long wins = judged.stream().filter(MoveVerdict::wins).count();
            if (wins > 0
                    && judged.stream()
                            .anyMatch(move -> move.option().move().family().isPresent())) {
                return List.of(who + " starts and wins", who + " wins");
            }
            if (wins > 0) {
                return List.of(
                        who + " wins with " + (count == 1 ? "the only move" : wins + " of " + count + " moves"),
                        who + ": " + wins + " of " + count + " win");
            }
            String none = count == 0 ? ": no move" : "";
            return outcome.map(known -> known.starting(player).verb())
                    .map(verb -> List.of(who + " starts and " + verb + none, who + " starts, " + verb))
                    .orElse(List.of(count > 0 && isImpartial() ? "The moves" : who + none));
        }

        /** The first that is narrow enough, or else the last. */
        private static TextShape fitting(List<TextShape> texts, double width) {
            return texts.stream()
                    .filter(text -> text.bounds().width() <= width)
                    .findFirst()
                    .orElse(texts.get(texts.size() - 1));
        }

        private Figure partName(SumMove move, Point at, double size) {
            return naming.of(move.part())
                    .map(name -> TextShape.math("\\text{in }" + name.spell(Format.LATEX), at, size))
                    .map(label -> Figure.of(label.anchored(Align.START), Role.MUTED))
                    .orElse(Figure.EMPTY);
        }

        private static Figure value(MoveVerdict move, Point at, double size, double width) {
            List<TextShape> labels = SYMBOLS.stream()
                    .map(symbols -> move.label(move.wholeValue()
                            .map(value -> MoveRow.name(value, symbols).spell(Format.LATEX))))
                    .map(tex -> TextShape.math(tex, at, size).onTag())
                    .toList();
            return Figure.of(fitting(labels, width), move.wins() ? Role.WINNING : Role.TAG)
                    .asAnswer();
        }
    }

    MovesPane() {
        super(ID, "Moves", Dock.TAB);
    }

    @Override
    public Result<PanePlan> onSlide(PaneInput now) {
        // Where the cards are only there to answer a question, they wait for that and are of the winning moves alone.
        boolean answering = now.asksForWinningMoves() && !now.isOnSlide(ID);
        Result<List<MoveVerdict>> moves = now.analysis().moves();
        PanePlan cards =
                new Cards(now.parts(), now.naming(), now.analysis().outcome().known(), moves.known(), answering);
        return answering ? moves.map(any -> cards) : moves.with(cards);
    }

    private static List<MoveVerdict> bestFirst(List<MoveVerdict> moves, Player player) {
        return moves.stream()
                .filter(move -> move.option().player() == player)
                .sorted(Comparator.comparing(MoveVerdict::verdict))
                .toList();
    }

    /** A match lists the player's legal moves even if they are not judged or that is hidden, so that it can be played by keyboard. */
    public static Result<PanePlan> column(PaneInput now, Player player, List<SumMove> legal) {
        Result<List<MoveVerdict>> verdicts = now.analysis().moves();
        if (verdicts.isStopped() && legal.isEmpty()) {
            // The value pane tells why.
            return new Result.NotApplicable<>(verdicts.position(), "Not known");
        }
        return verdicts.known().isPresent() || legal.isEmpty()
                ? verdicts.map(all -> new Column(now.parts(), now.naming(), player, all, List.of()))
                : verdicts.with(new Column(now.parts(), now.naming(), player, List.of(), legal));
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return now.analysis().apart() ? Set.of(Reveal.MOVES) : Set.of(Reveal.OUTCOME, Reveal.MOVES);
    }
}
