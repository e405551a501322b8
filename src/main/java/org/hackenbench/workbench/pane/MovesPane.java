package org.hackenbench.workbench.pane;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.analysis.MoveVerdict;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.lecture.InkStroke;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Naming;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.picture.SlideRoom;
import org.hackenbench.workbench.picture.Spot;
import org.hackenbench.workbench.picture.TablePicture;

/** Each player's moves. A slide has them as small pictures, the winning ones first. */
final class MovesPane implements PaneProvider {
    private static final String ID = "moves";
    private static final List<Integer> SYMBOLS = List.of(30, 20, 14, 10);

    private record Plan(
            List<Drawing> parts, Naming naming, Optional<Outcome> outcome, Optional<List<MoveVerdict>> verdicts)
            implements PanePlan {
        @Override
        public PaneFigure draw(SlideRoom room, Evaluator evaluator) {
            Rect rect = room.rect();
            Figure both = isImpartial()
                    ? row(Player.LEFT, room.with(Rect.around(rect.centre(), rect.width(), 0.6 * rect.height())))
                    : row(
                                    Player.LEFT,
                                    room.with(new Rect(
                                            rect.left(),
                                            rect.top(),
                                            rect.right(),
                                            rect.centre().y() - 6)))
                            .under(row(
                                    Player.RIGHT,
                                    room.with(new Rect(
                                            rect.left(), rect.centre().y() + 6, rect.right(), rect.bottom()))));
            return PaneFigure.legible(
                    both,
                    List.of(new Spot(InkStroke.Anchor.in(ID, "slide"), rect, Placement.shift(rect.left(), rect.top()))),
                    room);
        }

        private boolean isImpartial() {
            return !parts.isEmpty()
                    && parts.stream().allMatch(part -> part.position().isImpartial());
        }

        private Figure row(Player player, SlideRoom room) {
            Rect rect = room.rect();
            double line = 1.6 * room.least();
            Optional<List<MoveVerdict>> judged = verdicts.map(all -> all.stream()
                    .filter(move -> move.option().player() == player)
                    .sorted(Comparator.comparing(MoveVerdict::verdict))
                    .toList());
            List<SumMove> moves = judged.map(all -> Lists.transform(all, MoveVerdict::option))
                    .orElseGet(() -> LectureScene.sum(parts).offeredMoves(player));
            Rect whole = TablePicture.plain(parts).bounds();
            double height = Math.max(20, rect.height() - 2.2 * line);
            double width = Math.min(
                    rect.width(),
                    Math.max(6 * room.least(), Math.min(height / whole.height(), 1.4) * whole.width() + room.least()));
            int shown = Math.min(moves.size(), (int) (rect.width() / width));
            List<TextShape> headings = headings(player, moves.size(), judged).stream()
                    .map(text -> TextShape.words(text, new Point(rect.left(), rect.top() + line / 2), room.least()))
                    .toList();
            Figure figure = Figure.of(Mark.of(
                    fitting(headings, rect.width())
                            .anchored(TextShape.Anchor.START)
                            .within(rect.width(), line),
                    isImpartial() ? Role.INK : Colour.of(player).role()));
            if (judged.isEmpty() && shown < moves.size()) {
                figure = figure.under(Figure.of(Mark.of(
                        TextShape.words(
                                        "and " + (moves.size() - shown) + " other"
                                                + (shown + 1 == moves.size() ? " move" : " moves"),
                                        new Point(rect.left(), rect.top() + height + 1.65 * line),
                                        room.least())
                                .anchored(TextShape.Anchor.START),
                        Role.MUTED)));
            }
            for (int i = 0; i < shown; i++) {
                Rect cell = new Rect(
                        rect.left() + i * width + 8,
                        rect.top() + line,
                        rect.left() + (i + 1) * width - 8,
                        rect.top() + line + height);
                Figure picture = TablePicture.showing(parts, moves.get(i));
                figure = figure.under(picture.placed(Placement.fitting(
                        picture.bounds(),
                        new Rect(
                                cell.left(),
                                cell.top() + (naming.whole().isPresent() && parts.size() > 1 ? room.least() : 0),
                                cell.right(),
                                cell.bottom()),
                        1.4)));
                Point foot = new Point(cell.centre().x(), cell.bottom() + 0.65 * line);
                figure = figure.under(
                        judged.isEmpty() ? Figure.EMPTY : value(judged.get().get(i), foot, room.least(), width));
                figure = figure.under(
                        partName(moves.get(i), new Point(cell.left(), cell.top() + room.least() / 2), room.least()));
            }
            return figure;
        }

        /** The longest first. */
        private List<String> headings(Player player, int count, Optional<List<MoveVerdict>> judged) {
            String who = isImpartial() ? "A player" : player.title();
            long wins =
                    judged.orElse(List.of()).stream().filter(MoveVerdict::wins).count();
            if (wins > 0) {
                return List.of(
                        who + " wins with " + (count == 1 ? "the only move" : wins + " of " + count + " moves"),
                        who + ": " + wins + " of " + count + " win");
            }
            String none = count == 0 ? ": no move" : "";
            return outcome.map(known -> known.starting(player).verb())
                    .map(verb -> List.of(who + " starts and " + verb + none, who + " starts, " + verb))
                    .orElse(List.of(who + none));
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
                    .filter(any -> parts.size() > 1)
                    .map(name -> Figure.of(Mark.of(
                            TextShape.math("\\text{in }" + name.spell(Format.LATEX), at, size)
                                    .anchored(TextShape.Anchor.START),
                            Role.MUTED)))
                    .orElse(Figure.EMPTY);
        }

        private static Figure value(MoveVerdict move, Point at, double size, double width) {
            List<TextShape> labels = SYMBOLS.stream()
                    .map(symbols -> move.label(move.whole()
                            .map(value -> Sentence.brief(value, symbols).spell(Format.LATEX))))
                    .map(tex -> TextShape.math(tex, at, size).onTag())
                    .toList();
            return Figure.of(Mark.of(fitting(labels, width), move.wins() ? Role.WINNING : Role.TAG))
                    .asAnswer();
        }
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Moves";
    }

    @Override
    public Dock dock() {
        return Dock.TAB;
    }

    @Override
    public Result<PanePlan> onSlide(State now) {
        return now.analysis()
                .moves()
                .with(new Plan(
                        now.parts(),
                        now.naming(),
                        now.analysis().outcome().known(),
                        now.analysis().moves().known()));
    }

    @Override
    public Set<Reveal> stages(State now) {
        return now.analysis().apart() ? Set.of(Reveal.MOVES) : Set.of(Reveal.OUTCOME, Reveal.MOVES);
    }
}
