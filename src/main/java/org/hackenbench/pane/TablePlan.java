package org.hackenbench.pane;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.hackenbench.explain.Sentence;
import org.hackenbench.export.Exported;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.table.Period;
import org.hackenbench.pane.table.TableFigure;
import org.hackenbench.pane.table.TableFiller;
import org.hackenbench.pane.table.TableHeading;
import org.hackenbench.pane.table.TableMarks;
import org.hackenbench.pane.table.TablePlot;
import org.hackenbench.pane.table.TableText;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.text.TextBlock;

/**
 * What a table is to show, and how it is laid out in a pane or on paper.
 *
 * @param shown how many of its cells, in their order
 * @param wins whether the position's winning moves are marked
 */
public record TablePlan(
        TableSettings settings, Definitions definitions, Sum position, int shown, boolean wins, Convention convention)
        implements PanePlan {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final double PAGE_ASPECT = 2.6;

    /** A table that is too large to read, as points for the workbench's chart. */
    public record Plotted(String formula, Tabulation table, TablePlot plot, String remark) {
        /** Puts the game of the cell that is nearest to a point of the plot on the table. */
        public void choose(PaneHost host, double across, double up) {
            BigInteger column = BigInteger.valueOf(Math.round(across));
            BigInteger row = BigInteger.valueOf(table.variables().size() < 2 ? 0 : Math.round(up));
            table.cells().stream()
                    .filter(cell -> cell.row().equals(row) && cell.column().equals(column))
                    .findFirst()
                    .flatMap(table::game)
                    .ifPresent(game -> TablePane.choose(host, formula, game));
        }
    }

    public Tabulation table(Evaluator evaluator) {
        return Tabulation.of(
                settings.formula(),
                settings.cells() == TableSettings.Cells.OUTCOMES,
                evaluator.in(definitions).under(convention));
    }

    /** The table with all its cells worked out, but for any that take too long, of which the warning tells. */
    public Exported written(Evaluator evaluator, Function<TableText, Exported> format) {
        Tabulation table = table(evaluator);
        List<String> gaps = TableFiller.fill(table, PATIENCE, () -> {}).map(TablePlan::gaps).stream()
                .toList();
        return format.apply(new TableText(table)).warning(gaps);
    }

    /** Tells the listener of the table on the way. Returns a line about it, which may be empty. */
    private String fill(Tabulation table, Runnable progress) {
        if (shown == 0) {
            return "";
        }
        Optional<String> gap = TableFiller.fill(table, PATIENCE, progress)
                .or(() -> table.cells().stream()
                        .map(cell -> table.solve(cell).fault())
                        .filter(fault -> !fault.isEmpty())
                        .findFirst());
        if (gap.isPresent()) {
            return gaps(gap.get());
        }
        return shown < table.cells().size()
                ? ""
                : Period.of(table).map(Period::words).orElse("");
    }

    @Override
    public PaneFigure draw(PaneRoom room, Evaluator evaluator) {

        // The widths of a hidden table must not tell of answers that happen to be known.
        Tabulation table = shown == 0 ? table(evaluator).blank() : table(evaluator);
        if (room.inWorkbench() && shown > 0 && TablePlot.suits(table)) {
            return plotted(table, fill(table, () -> room.early().accept(plotted(table, "Working…"))));
        }
        double aspect = room.rect().width() / Math.max(1, room.rect().height() - 3 * room.least());
        String remark = fill(
                table,
                () -> room.early()
                        .accept(placed(
                                table, figure(table, aspect, TableMarks.NONE), Sentence.words("Working…"), room)));
        TableMarks marks = marks(table);
        Figure figure = figure(table, aspect, marks);
        // The key gives way to a table that needs its line to be legible.
        String key = key(table, marks);
        if (!key.isEmpty() && remark.isEmpty() && isTall(room)) {
            PaneFigure keyed = placed(table, figure, caption(table, key), room);
            if (!keyed.crowded()) {
                return keyed;
            }
        }
        return placed(table, figure, caption(table, remark), room);
    }

    private PaneFigure plotted(Tabulation table, String remark) {
        String words = remark.isEmpty() && !TablePlot.isOfValues(table)
                ? "The dots are the P-positions. A smaller table shows every value."
                : remark;
        return new PaneFigure().drawnFrom(new Plotted(settings.formula(), table, TablePlot.of(table), words));
    }

    /** Whether there is a line for the heading and another for a caption. */
    private static boolean isTall(PaneRoom room) {
        return room.rect().height() > 12 * room.least();
    }

    private String key(Tabulation table, TableMarks marks) {
        return shown < table.cells().size() || TablePlot.suits(table) ? "" : marks.key(table);
    }

    private TableMarks marks(Tabulation table) {
        return TablePlot.suits(table)
                ? TableMarks.NONE
                : latest(table)
                        .map(cell -> TableMarks.ofOptions(table, cell))
                        .orElseGet(() -> TableMarks.ofPosition(
                                table, position, wins && shown >= table.cells().size()));
    }

    Figure onPaper(Evaluator evaluator, List<InkStroke> ink) {
        Tabulation table = table(evaluator);
        String remark = fill(table, () -> {});
        TableMarks marks = marks(table);
        Figure figure = figure(table, PAGE_ASPECT, marks);
        Function<TextRun, Figure> line =
                words -> TextBlock.centred(words, Math.max(380, figure.bounds().width()), 12, Role.INK)
                        .figure();
        Figure heading = line.apply(TableHeading.of(table));
        return figure.behind(new InkFigure(Spot.of(TablePane.ID, "", figure, Placement.NONE), 0.7).of(ink))
                .stackedOn(TablePlot.suits(table) ? heading : heading.unspoken(), 8)
                .stackedOn(line.apply(TextRun.words(remark)).asAnswer(), 4);
    }

    private Optional<Tabulation.Cell> latest(Tabulation table) {
        boolean revealing =
                settings.staged() && shown > 0 && shown <= table.cells().size() && !TablePlot.suits(table);
        return revealing ? Optional.of(table.cells().get(shown - 1)) : Optional.empty();
    }

    private Sentence caption(Tabulation table, String remark) {
        Optional<Tabulation.Cell> explained =
                settings.cells() == TableSettings.Cells.OUTCOMES ? Optional.empty() : latest(table);
        return explained
                .flatMap(cell -> TableMarks.reason(table, cell))
                .map(reason -> Sentence.of("{}", reason))
                .orElse(Sentence.words(remark));
    }

    private Figure figure(Tabulation table, double aspect, TableMarks marks) {
        if (TablePlot.suits(table)) {
            return shown == 0
                    ? Figure.of(Mark.math("?", Point.ORIGIN, 30, Role.GUIDE))
                    : TablePlot.of(table).figure();
        }
        Set<Tabulation.Cell> seen = Set.copyOf(
                table.cells().subList(0, Math.min(shown, table.cells().size())));
        return new TableFigure(
                        table,
                        settings.cells() == TableSettings.Cells.PICTURES,
                        aspect,
                        wins && !settings.staged() ? Period.of(table) : Optional.empty())
                .figure(seen::contains, marks);
    }

    private PaneFigure placed(Tabulation table, Figure figure, Sentence caption, PaneRoom room) {
        Rect rect = room.rect();
        double line = 1.5 * room.least();
        boolean words = !caption.plain(Format.TEXT).isEmpty();
        boolean headed = isTall(room);
        TextRun heading = heading(table, room);
        TextRun foot = words && (settings.staged() || headed)
                ? caption.run()
                : Prose.of("{}{}", heading, words ? ". " + caption.plain(Format.UNICODE) : "");
        double top = headed ? Math.max(line, block(heading, room).height()) : 0;
        double bottom = Math.max(
                words || !headed || settings.staged() ? line : 0,
                words || !headed ? block(foot, room).height() + 4 : 0);
        Rect inner = rect.withTop(rect.top() + top).withBottom(Math.max(rect.top() + top + 1, rect.bottom() - bottom));
        double fitting = TableFigure.LARGEST_TYPE
                * Placement.fitting(figure.bounds(), inner, SlideRoom.LARGEST).scale();
        boolean plotted = TablePlot.suits(table);
        SlideRoom cells = new SlideRoom(inner, plotted ? room.least() : Math.max(1, Math.min(room.least(), fitting)));
        PaneFigure fitted = PaneFigure.fitted(TablePane.ID, "", figure, PaneRoom.of(cells));
        Rect drawn = fitted.figure().bounds();
        if (headed) {
            fitted.adding(line(heading, Math.max(rect.top(), drawn.top() - top), room));
        }
        if (words || !headed) {
            fitted.adding(line(foot, Math.min(rect.bottom() - line, drawn.bottom() + 4), room)
                    .asAnswer());
        }
        return fitted.crowdedIf(fitting < room.least())
                .stepping(settings.staged() && !plotted ? table.cells().size() + 1 : 0)
                .with((host, click) -> click.pick()
                        .flatMap(pick -> table.game(table.cells().get(Integer.parseInt(pick))))
                        .ifPresent(game -> TablePane.choose(host, settings.formula(), game)));
    }

    private static Layout block(TextRun words, PaneRoom room) {
        return TextBlock.centred(words, room.rect().width(), room.least(), Role.MUTED);
    }

    private static Figure line(TextRun words, double top, PaneRoom room) {
        Layout block = block(words, room);
        return block.at(room.rect().left(), Math.min(top, room.rect().bottom() - block.height()));
    }

    private static String gaps(String cause) {
        return "Some cells are missing: " + cause + ".";
    }

    /** A class reads words where two lines hold them. The workbench has the formula, as it is typed there. */
    private static TextRun heading(Tabulation table, PaneRoom room) {
        TextRun formula =
                TextRun.words((TablePlot.suits(table) && !TablePlot.isOfValues(table) ? "P-positions of " : "")
                        + Ascii.truncate(table.heading(), 48, "…"));
        BiPredicate<TextRun, Double> fits = (words, lines) ->
                TextShape.of(words, Point.ORIGIN, room.least()).bounds().width()
                        < lines * room.rect().width();
        return room.inWorkbench()
                ? formula
                : Optional.of(table)
                        .filter(any -> isTall(room))
                        .map(TableHeading::of)
                        .filter(words -> fits.test(words, 1.7))
                        .or(() -> Optional.of(TableHeading.brief(table)).filter(words -> fits.test(words, 1.0)))
                        .orElse(formula);
    }
}
