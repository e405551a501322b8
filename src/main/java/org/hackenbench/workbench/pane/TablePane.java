package org.hackenbench.workbench.pane;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hackenbench.compute.LimitException;
import org.hackenbench.explain.Sentence;
import org.hackenbench.export.Exported;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.text.RichText;
import org.hackenbench.figure.text.TextBlock;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.TableReader;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.formula.Definitions;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.formula.Tabulation;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.Setting;
import org.hackenbench.workbench.picture.InkFigure;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.SlideRoom;
import org.hackenbench.workbench.picture.Spot;
import org.hackenbench.workbench.picture.TableSettings;
import org.hackenbench.workbench.table.Period;
import org.hackenbench.workbench.table.TableFigure;
import org.hackenbench.workbench.table.TableFiller;
import org.hackenbench.workbench.table.TableMarks;
import org.hackenbench.workbench.table.TablePlot;
import org.hackenbench.workbench.table.TableText;

/** A function of one or two whole numbers, cell by cell, in which the current position has its place. */
public final class TablePane implements PaneProvider {
    public static final String ID = TableSettings.PANE;
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final double PAGE_ASPECT = 2.6;

    /**
     * What the table is to show.
     *
     * @param shown how many of its cells, in their order
     * @param wins whether the position's winning moves are marked
     */
    public record Plan(
            TableSettings settings,
            Definitions definitions,
            Sum position,
            int shown,
            boolean wins,
            Convention convention)
            implements PanePlan {
        public Tabulation table(Evaluator evaluator) {
            return Tabulation.of(
                    settings.formula(),
                    settings.cells() == TableSettings.Cells.OUTCOMES,
                    evaluator.in(definitions).under(convention));
        }

        /** The table with all its cells worked out, but for any that take too long, of which the warning tells. */
        public Exported written(Evaluator evaluator, Function<TableText, Exported> format) {
            Tabulation table = table(evaluator);
            List<String> gaps = TableFiller.fill(table, PATIENCE, () -> {}).map(TablePane::gaps).stream()
                    .toList();
            return format.apply(new TableText(table)).warning(gaps);
        }

        /** Tells the listener of the table on the way. Returns a line about it, which may be empty. */
        public String fill(Tabulation table, Runnable progress) {
            return shown == 0
                    ? ""
                    : TableFiller.fill(table, PATIENCE, progress)
                            .map(TablePane::gaps)
                            .or(() -> table.cells().stream()
                                    .map(cell -> table.solve(cell).fault())
                                    .filter(fault -> !fault.isEmpty())
                                    .findFirst()
                                    .map(TablePane::gaps))
                            .or(() -> Period.of(table)
                                    .filter(any -> shown >= table.cells().size())
                                    .map(Period::words))
                            .orElse("");
        }

        @Override
        public PaneFigure draw(SlideRoom room, Evaluator evaluator) {
            return draw(room, evaluator, early -> {});
        }

        @Override
        public PaneFigure draw(SlideRoom room, Evaluator evaluator, Consumer<PaneFigure> early) {
            Tabulation table = table(evaluator);
            double aspect = room.rect().width() / Math.max(1, room.rect().height() - 3 * room.least());
            String remark = fill(
                    table,
                    () -> early.accept(placed(table, figure(table, aspect, false), Sentence.words("Working…"), room)));
            return placed(table, figure(table, aspect, true), caption(table, remark), room);
        }

        private Optional<Tabulation.Cell> latest(Tabulation table) {
            return Optional.of(shown)
                    .filter(count -> settings.staged()
                            && count > 0
                            && count <= table.cells().size()
                            && !TablePlot.suits(table))
                    .map(count -> table.cells().get(count - 1));
        }

        private Sentence caption(Tabulation table, String remark) {
            return latest(table)
                    .filter(any -> settings.cells() != TableSettings.Cells.OUTCOMES)
                    .flatMap(cell -> TableMarks.reason(table, cell))
                    .map(reason -> Sentence.of("{}", reason))
                    .orElse(Sentence.words(remark));
        }

        private Figure figure(Tabulation table, double aspect, boolean finished) {
            if (TablePlot.suits(table)) {
                return shown == 0
                        ? Figure.of(Mark.of(TextShape.math("?", Point.ORIGIN, 30), Role.GUIDE))
                        : TablePlot.of(table).figure();
            }
            TableMarks marks = !finished
                    ? TableMarks.NONE
                    : latest(table)
                            .map(cell -> TableMarks.ofOptions(table, cell))
                            .orElseGet(() -> TableMarks.ofPosition(
                                    table,
                                    position,
                                    wins && shown >= table.cells().size()));
            Set<Tabulation.Cell> seen = Set.copyOf(
                    table.cells().subList(0, Math.min(shown, table.cells().size())));
            return new TableFigure(
                            table,
                            settings.cells() == TableSettings.Cells.PICTURES,
                            aspect,
                            Period.of(table).filter(any -> !settings.staged() && wins))
                    .figure(seen::contains, marks);
        }

        private PaneFigure placed(Tabulation table, Figure figure, Sentence caption, SlideRoom room) {
            Rect rect = room.rect();
            double line = 1.5 * room.least();
            boolean words = !caption.plain(Format.TEXT).isEmpty();
            Sentence foot = words && (settings.staged() || rect.height() > 12 * room.least())
                    ? caption
                    : Sentence.words(heading(table) + (words ? ". " + caption.plain(Format.UNICODE) : ""));
            boolean headed = rect.height() > 12 * room.least();
            Rect inner = new Rect(
                    rect.left(),
                    rect.top() + (headed ? line : 0),
                    rect.right(),
                    rect.bottom() - (words || !headed || settings.staged() ? line : 0));
            double fitting = TableFigure.LARGEST_TYPE
                    * Placement.fitting(figure.bounds(), inner, SlideRoom.LARGEST)
                            .scale();
            PaneFigure fitted = PaneFigure.fitted(
                            ID,
                            "",
                            figure,
                            new SlideRoom(
                                    inner,
                                    TablePlot.suits(table)
                                            ? room.least()
                                            : Math.max(1, Math.min(room.least(), fitting))))
                    .crowdedIf(fitting < room.least());
            Figure lines = line(
                            headed ? Sentence.words(heading(table)) : Sentence.words(""),
                            rect,
                            Math.max(rect.top(), fitted.figure().bounds().top() - line),
                            room)
                    .under(line(
                                    words || !headed ? foot : Sentence.words(""),
                                    rect,
                                    Math.min(
                                            rect.bottom() - line,
                                            fitted.figure().bounds().bottom() + 4),
                                    room)
                            .asAnswer());
            return fitted.under(lines)
                    .stepping(
                            settings.staged() && !TablePlot.suits(table)
                                    ? table.cells().size() + 1
                                    : 0)
                    .with((bench, point, shift) -> fitted.figure()
                            .pick(point, 2)
                            .flatMap(pick -> table.game(table.cells().get(Integer.parseInt(pick))))
                            .ifPresent(game -> choose(bench, settings.formula(), game)));
        }

        private static Figure line(Sentence words, Rect rect, double top, SlideRoom room) {
            TextBlock block = TextBlock.centred(RichText.of(words.run()), rect.width(), room.least(), Role.MUTED);
            return words.plain(Format.TEXT).isEmpty()
                    ? Figure.EMPTY
                    : block.at(rect.left(), Math.min(top, rect.bottom() - block.height()));
        }
    }

    private static String gaps(String cause) {
        return "Some cells are missing: " + cause + ".";
    }

    private static String heading(Tabulation table) {
        return (TablePlot.suits(table) && !TablePlot.isOfValues(table) ? "P-positions of " : "")
                + Ascii.truncate(table.heading(), 48, "…");
    }

    /** The table stays as it is while the position moves about in it. */
    public static void choose(Workbench bench, String formula, Sum game) {
        bench.view(view -> view.changing(TableSettings.KEY, old -> old.showing(formula)));
        TableReader.put(bench, game);
    }

    /** Opens the table of the current position's family, or says that it has none. */
    public static void tabulate(Workbench bench) {
        family(bench.now())
                .ifPresentOrElse(
                        formula -> {
                            bench.view(view -> view.changing(TableSettings.KEY, old -> old.showing(formula))
                                    .withStep(0));
                            PaneNavigation.open(bench, PaneProviders.TABLE);
                        },
                        () -> bench.notice()
                                .set(
                                        "Select one part that is heaps, a bar, a board or a stalk. Any other table can be typed in the Table tab."));
    }

    private static Optional<String> family(State now) {
        List<Drawing> parts = now.followed().isPresent() || now.match().isEmpty()
                ? now.tableSubject().parts()
                : now.match().get().start();
        return parts.size() == 1 && !parts.get(0).isBlank()
                ? parts.get(0).position().family()
                : Optional.empty();
    }

    /** What the scene tabulates. */
    public static Optional<String> formula(State now) {
        return Optional.of(now.view().get(TableSettings.KEY).formula())
                .filter(text -> !text.isBlank())
                .or(() -> family(now));
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Table";
    }

    @Override
    public Dock dock() {
        return Dock.TAB;
    }

    @Override
    public boolean appliesTo(State now) {
        return formula(now).isPresent();
    }

    @Override
    public Optional<Setting<?>> settings() {
        return Optional.of(TableSettings.KEY);
    }

    @Override
    public Result<Plan> onSlide(State now) {
        return plan(
                now,
                now.view().get(TableSettings.KEY).staged()
                        ? now.step()
                        : now.shows(now.valueStage()) ? Integer.MAX_VALUE : 0);
    }

    /** The plan with every cell shown. */
    public static Result<Plan> whole(State now) {
        return plan(
                now.viewed(view ->
                        view.changing(TableSettings.KEY, old -> new TableSettings(old.formula(), old.cells(), false))),
                Integer.MAX_VALUE);
    }

    private static Result<Plan> plan(State now, int shown) {
        return formula(now)
                .<Result<Plan>>map(formula -> new Result.Known<>(
                        now.position(),
                        new Plan(
                                now.view().get(TableSettings.KEY).showing(formula),
                                now.scene().definitions(),
                                now.tableSubject().sum(),
                                shown,
                                now.shows(now.valueStage()),
                                now.scene().convention())))
                .orElseGet(() -> new Result.NotApplicable<>(
                        now.position(),
                        "Select a part to see its family, or type a table such as Kayles(n) for n in 0..20."));
    }

    @Override
    public Set<Reveal> stages(State now) {
        return now.view().get(TableSettings.KEY).staged() ? Set.of() : Set.of(now.valueStage());
    }

    /** To be filled in, its cells are left empty. */
    @Override
    public List<Picture> pictures(State now, Evaluator evaluator) {
        return List.of(new Picture(title(), detail -> {
            boolean values = detail.values() && !detail.blank();
            Plan all = whole(now)
                    .known()
                    .orElseThrow(() -> new LimitException(
                            "there is nothing to tabulate; write a table such as Kayles(n) for n in 0..20"));
            Plan plan = new Plan(
                    all.settings, all.definitions, all.position, values ? all.shown : 0, values, all.convention);
            Tabulation table = plan.table(evaluator);
            String remark = plan.fill(table, () -> {});
            Figure figure = plan.figure(table, PAGE_ASPECT, true);
            Function<String, Figure> line = words -> TextBlock.centred(
                            words, Math.max(280, figure.bounds().width()), 13, Role.INK)
                    .figure();
            return figure.under(new InkFigure(Spot.of(ID, "", figure, Placement.NONE), 0.7)
                            .of(now.scene().ink()))
                    .above(line.apply(heading(table)), 8)
                    .above(line.apply(remark).asAnswer(), 4);
        }));
    }
}
