package org.hackenbench.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;

/** The built-in reference. Its tables are those of the manual, read from the same files. */
record Help(WindowContext context, Dialogs dialogs) {
    void keys() {
        dialogs.display("Mouse and keys", page(tables("drawing.md")));
    }

    void notation() {
        dialogs.display("Notation and functions", page(tables("notation.md")));
    }

    void about() {
        String version = Objects.requireNonNullElse(Help.class.getPackage().getImplementationVersion(), "");
        dialogs.tell(
                "About",
                "Hackenbench " + version
                        + "\nA workbench for combinatorial game theory, under the MIT licence.\nSettings and recovery files are kept in "
                        + context.settings().folder() + ".");
    }

    /** The rows of a page's tables. A heading is a row of one cell. */
    private static List<List<String>> tables(String page) {
        try {
            List<List<String>> rows = new ArrayList<>();
            String heading = "";
            for (String line : Resources.readLines(Resources.getResource(Help.class, "/manual/" + page), UTF_8)) {
                heading = line.startsWith("#") ? line.replaceFirst("#+ ", "") : heading;
                if (line.startsWith("|-")) {
                    rows.set(rows.size() - 1, List.of(heading));
                } else if (line.startsWith("|")) {
                    rows.add(Splitter.onPattern("(?<!\\\\)\\|")
                            .trimResults()
                            .omitEmptyStrings()
                            .splitToStream(line)
                            .map(cell -> cell.replace("\\|", "|")
                                    .replace("` `", "    ")
                                    .replace("`", ""))
                            .toList());
                }
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node page(List<List<String>> rows) {
        GridPane grid = Controls.styled(new GridPane(), "help");
        grid.getColumnConstraints().addAll(new ColumnConstraints(250), new ColumnConstraints(500));
        for (List<String> row : rows) {
            List<String> cells =
                    row.size() == 1 ? row : List.of(row.get(0), String.join("    ", row.subList(1, row.size())));
            int line = grid.getRowCount();
            for (String cell : cells) {
                Label label =
                        row.size() == 1 ? Controls.label(cell, "strong", "headline", "section") : Controls.label(cell);
                label.setWrapText(true);
                label.setMinHeight(Region.USE_PREF_SIZE);
                GridPane.setValignment(label, VPos.TOP);
                grid.addRow(line, label);
            }
        }
        ScrollPane scroll = new ScrollPane(grid);
        scroll.setId("help");
        scroll.setAccessibleText("The manual's tables");
        scroll.setFocusTraversable(true);
        scroll.setPrefSize(810, 520);
        return scroll;
    }
}
