package org.hackenbench.pane;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.solve.Value;
import org.hackenbench.text.TextBlock;

/**
 * A move in a list, with its picture.
 *
 * @param index its place in the list
 * @param value that of the whole sum after it
 */
public record MoveRow(
        int index, Optional<SumMove> move, Figure picture, String words, Look look, Optional<Value> value) {
    /** In sizes of type. */
    public static final double HEIGHT = 2.7;

    private static final double PICTURE_WIDTH = 3.4;
    private static final int MOST_MARKS = 3000;
    private static final int SYMBOLS = 22;

    /** How a row stands out. */
    public enum Look {
        WINNING,
        MUTED,
        PLAIN,
        CURRENT
    }

    /** The moves of a match, under a row for its start. */
    public record Played(Match match) implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            return list(match.turns().size() + 1, this::row, room);
        }

        private MoveRow row(int index) {
            Look look = index == match.cursor() ? Look.CURRENT : Look.PLAIN;
            if (index == 0) {
                return new MoveRow(0, Optional.empty(), Figure.EMPTY, "Start", look, Optional.empty());
            }
            Match.Turn turn = match.turns().get(index - 1);
            String words =
                    index + ". " + turn.player().title() + ", " + turn.words() + (turn.guessed() ? " (a guess)" : "");
            return of(index, match.at(index - 1).parts(), turn.move(), words, look, Optional.empty());
        }
    }

    /** The move is one from these drawings. */
    static MoveRow of(int index, List<Drawing> parts, SumMove move, String words, Look look, Optional<Value> value) {
        Figure picture = parts.get(move.part()).showing(move.move());
        boolean named = TypedGame.isName(parts.get(move.part()).position());
        return new MoveRow(
                index,
                Optional.of(move),
                picture.marks().size() > MOST_MARKS
                        ? Figure.EMPTY
                        : picture.filter(mark -> named || !(mark.shape() instanceof TextShape)),
                Sentence.legible(words),
                look,
                value);
    }

    static Sentence.Maths name(Value value, int symbols) {
        return value.canonical()
                .map(game -> Sentence.brief(game, symbols))
                .orElse(format -> value.brief(format, symbols));
    }

    /** A list that scrolls, and whose rows are their own requests. Only those near what is in sight are made. */
    static PaneFigure list(int count, IntFunction<MoveRow> rows, PaneRoom room) {
        Rect rect = room.rect();
        double height = HEIGHT * room.least();
        double length = count * height;
        double top = Math.min(room.seen().orElse(rect).top(), length - rect.height());
        int from = (int) Math.max(0, (top - rect.height()) / height);
        int to = (int) Math.min(count, (Math.max(0, top) + 2 * rect.height()) / height + 1);
        PaneFigure list = new PaneFigure().scrolling(rect.withBottom(length)).partialIf(to - from < count);
        for (int i = from; i < to; i++) {
            Budget.poll();
            MoveRow row = rows.apply(i);
            Rect area = rect.withTop(i * height).withBottom((i + 1) * height);
            list.adding(row.figure(area, room.least()))
                    .saying(List.of(new PaneFigure.Item("row-" + i, area, row.spoken(), Optional.of(row))));
        }
        return list;
    }

    private String spoken() {
        return words
                + (look == Look.WINNING ? ", wins" : "")
                + value.map(game -> ", leaves " + name(game, SYMBOLS).spell(Format.UNICODE))
                        .orElse("");
    }

    private Figure figure(Rect area, double size) {
        Rect inner = new Rect(
                area.left() + 0.8 * size,
                area.top() + 0.15 * size,
                area.right() - 0.9 * size,
                area.bottom() - 0.15 * size);
        Rect face = inner.withRight(inner.left() + (move.isPresent() ? PICTURE_WIDTH : 0) * size);
        Figure after = value.map(game -> Figure.of(
                        TextShape.math(
                                        name(game, SYMBOLS).spell(Format.LATEX),
                                        inner.at(Align.END, Align.MIDDLE),
                                        1.2 * size)
                                .anchored(Align.END)
                                .within(0.4 * area.width(), inner.height()),
                        Role.INK))
                .orElse(Figure.EMPTY);
        double width = Math.max(size, inner.right() - face.right() - after.width() - 0.9 * size);
        // Two lines hold about so many letters. Any that still run over make the type smaller.
        String line = Ascii.truncate((look == Look.WINNING ? "✓ " : "") + words, (int) (3.6 * width / size) + 1, "…");
        Layout text = TextBlock.of(TextRun.words(line), width, size, look == Look.MUTED ? Role.MUTED : Role.INK);
        Rect column = area.withLeft(face.right() + 0.45 * size);
        return Figure.layers(
                look == Look.CURRENT
                        ? Figure.of(new Box(area.grown(-0.1 * size), 0.3 * size), Role.SELECTED)
                        : Figure.EMPTY,
                picture.fitted(face, size / 26),
                text.fitted(column, 1).in(column, Align.START, Align.MIDDLE),
                after);
    }
}
