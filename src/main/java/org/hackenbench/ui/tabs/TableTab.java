package org.hackenbench.ui.tabs;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.CaseFormat;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.hackenbench.export.Exported;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.pane.PaneFigure;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.TablePlan;
import org.hackenbench.pane.table.TableText;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.ExportSaver;
import org.hackenbench.ui.kit.FigurePaneView;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;

/** A table under its formula: a grid, or a chart if it is too large to read. */
public final class TableTab extends FigurePaneView {
    private final TextField field = Controls.growing(new TextField());

    public TableTab(PaneContext context, PaneProvider provider) {
        super(context, provider, 13, 13);
        StackPane stack = Controls.growing(new StackPane(figure));
        stack.setMinSize(0, 0);
        stack.setPadding(new Insets(0, 8, 6, 8));

        content.getChildren().setAll(stack);
        field.setId("table-formula");
        Names.label(field, "What to tabulate");
        field.setPromptText("Such as grundy(Nim(a, b)) for b in 0..7 for a in 0..7, then Enter");
        field.setOnAction(event -> change(old -> old.showing(field.getText().strip())));
        Button next = Controls.slim("Next cell", "Reveal one more cell (Page Down)", () -> step(1));
        addBar(field, next, Controls.styled(Controls.menu("Show", "What the cells show", this::choices), "slim"));
        bench.watch(now -> now.view().get(TableSettings.KEY).staged(), staged -> Controls.present(next, staged));
        bench.watch(
                now -> List.of(
                        now.lecture().key(),
                        now.view().tab().equals(TablePane.ID)
                                ? TablePane.formula(now).orElse("")
                                : ""),
                shown -> field.setText((String) shown.get(1)));
        Supplier<TableChart> chart = Suppliers.memoize(() -> new TableChart(context, figure));
        figure.result().watch(result -> {
            Optional<TablePlan.Plotted> plotted =
                    result.known().flatMap(drawn -> drawn.content(TablePlan.Plotted.class));
            plotted.ifPresent(table -> chart.get().show(table));
            if (plotted.isEmpty()) {
                stack.getChildren().retainAll(figure);
            } else if (stack.getChildren().size() == 1) {
                stack.getChildren().add(chart.get());
            }
        });
    }

    private void change(UnaryOperator<TableSettings> change) {
        bench.view(view -> view.changing(TableSettings.KEY, change).withStep(0));
    }

    private List<MenuItem> choices() {
        TableSettings now = bench.now().view().get(TableSettings.KEY);
        List<MenuItem> items = Stream.of(TableSettings.Cells.values())
                .<MenuItem>map(cells -> Controls.check(
                        CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, cells.name()),
                        "",
                        now.cells() == cells,
                        () -> change(old -> new TableSettings(old.formula(), cells, old.staged()))))
                .collect(toCollection(ArrayList::new));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Controls.check(
                        "Cell by cell",
                        "",
                        now.staged(),
                        () -> change(old -> new TableSettings(old.formula(), old.cells(), !old.staged()))),
                Controls.check(
                        "Follow the position",
                        "",
                        now.formula().isBlank(),
                        () -> change(old -> old.showing(old.formula().isBlank() ? field.getText() : "")))));
        return items;
    }

    @Override
    public boolean step(int by) {
        int next = bench.now().step() + by;
        boolean within = next >= 0
                && next != bench.now().view().step()
                && next <= figure.drawn().get().map(PaneFigure::steps).orElse(0);
        if (within && bench.now().view().get(TableSettings.KEY).staged()) {
            bench.advance(view -> view.withStep(next));
            return true;
        }
        return false;
    }

    @Override
    public List<MenuItem> shareItems() {
        return TablePane.whole(bench.now()).known().map(this::shareItems).orElse(List.of());
    }

    private List<MenuItem> shareItems(TablePlan plan) {
        Evaluator evaluator = bench.evaluator();
        Supplier<Exported> csv = () -> plan.written(evaluator, TableText::csv);
        Runnable export = () -> new Dialogs(context, content)
                .fileToSave("table", "CSV", ".csv", path -> ExportSaver.save(context, path, csv));
        return List.of(
                ClipboardActions.textItem(
                        context,
                        "Copy as a LaTeX tabular",
                        () -> plan.written(evaluator, TableText::tabular).text()),
                Controls.item("Export as CSV…", export));
    }
}
