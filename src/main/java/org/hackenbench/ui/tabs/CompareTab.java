package org.hackenbench.ui.tabs;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.ComparePane;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.Reading;
import org.hackenbench.topics.Comparison;
import org.hackenbench.topics.Subject;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.JobSlot;

/** Compares two games. Each is typed, or is a part of the canvas, or comes from a link or the lattice. */
public final class CompareTab extends StepViewer {
    private final JobSlot job = bench.workers().slot();
    private final Slot first = new Slot("G");
    private final Slot second = new Slot("H");
    private final Label verdict = Controls.label("", "outcome");

    /** One side's field, and a menu that fills it from the canvas. */
    private final class Slot {
        final TextField field = Controls.growing(new TextField());
        final MenuButton menu;
        ComparePane.Side side = new ComparePane.Side("", Optional.empty());

        Slot(String name) {
            menu = Controls.styled(Controls.menu(name, "Take " + name + " from the canvas", this::items), "slim");
            field.setId("compare-" + Ascii.toLowerCase(name));
            Names.label(field, "Game " + name);
            field.setPromptText("A game, then Enter");
            field.textProperty().addListener((text, was, now) -> side = new ComparePane.Side(now, Optional.empty()));
            field.setOnAction(event -> choose());
        }

        void set(ComparePane.Side next) {
            if (!next.equals(side)) {
                field.setText(next.text());
                side = next;
            }
        }

        List<MenuItem> items() {
            State now = bench.now();
            List<MenuItem> items = new ArrayList<>(List.of(item("The current game", now.subject())));
            for (int i = 0; now.parts().size() > 1 && i < now.parts().size(); i++) {
                items.add(item(
                        now.naming().plain(i, "Part " + (i + 1)) + ": "
                                + now.parts().get(i).position().title(),
                        now.part(i)));
            }
            return items;
        }

        private MenuItem item(String words, Subject subject) {
            return Controls.item(words, () -> {
                set(ComparePane.Side.of(subject));
                choose();
            });
        }
    }

    public CompareTab(PaneContext context, MatchController matches) {
        super(context, matches, PaneProviders.COMPARE, PaneProviders.COMPARE::inWorkbench);
        verdict.setId("compare-verdict");
        verdict.setMinWidth(Region.USE_PREF_SIZE);
        addBar(first.menu, first.field, second.menu, second.field, verdict);
        bench.watch(now -> now.shows(Reveal.VALUE), verdict::setVisible);
        bench.watch(
                now -> List.of(reading().games(), now.view().tab(), now.definitions()),
                any -> follow(reading().games()));
    }

    private void choose() {
        ComparePane.choose(bench, first.side, second.side);
    }

    private void follow(Reading.Games games) {
        job.drop();
        verdict.setText("…");
        Evaluator evaluator = bench.evaluator();
        if (bench.now().view().tab().equals(ComparePane.ID)) {
            job.run(
                    () -> games instanceof ComparePane.Chosen chosen
                            ? chosen.sides()
                            : games.games(evaluator).stream()
                                    .map(ComparePane.Side::of)
                                    .toList(),
                    sides -> {
                        first.set(sides.get(0));
                        second.set(sides.get(1));
                        job.run(() -> relation(games.games(evaluator)), verdict::setText, stop -> verdict.setText("?"));
                    },
                    stop -> verdict.setText("?"));
        }
    }

    private static String relation(List<Subject> games) {
        return Comparison.verdict(games.get(0), games.get(1)).spell(Format.UNICODE);
    }
}
