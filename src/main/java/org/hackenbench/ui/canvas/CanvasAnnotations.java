package org.hackenbench.ui.canvas;

import java.util.List;
import java.util.Optional;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.View;
import org.hackenbench.picture.Annotation;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Workers;

/** The move labels on the parts and the values under them. They are made in the background, and never shown stale. */
final class CanvasAnnotations {
    private final JobSlot job;
    private final boolean findings;
    private final Runnable changed;
    private Optional<Made> made = Optional.empty();

    /** What the annotations depend on. */
    record Wanted(
            List<Drawing> parts, Naming naming, Analysis analysis, View.Labels labels, Reveal reveal, boolean asked) {
        static Wanted of(State now) {
            View view = now.view();
            return new Wanted(
                    now.parts(), now.naming(), now.analysis(), view.labels(), view.reveal(), now.asksForWinningMoves());
        }

        List<Annotation> annotations(Optional<Player> labelled, boolean findings) {
            return Annotation.of(parts, naming, analysis, labelled, findings);
        }
    }

    private record Made(Wanted wanted, List<Annotation> parts) {}

    CanvasAnnotations(Workers workers, boolean findings, Runnable changed) {
        this.findings = findings;
        this.changed = changed;
        job = workers.slot();
    }

    /** The values under the parts are quick and come first, unless the marks that are shown would go meanwhile. */
    void make(Wanted wanted) {
        boolean valuesFirst = made.filter(old -> old.wanted.parts.equals(wanted.parts)
                        && old.wanted.analysis.parts().equals(wanted.analysis.parts()))
                .isEmpty();
        job.<List<Annotation>>inStages(
                stage -> {
                    if (valuesFirst) {
                        stage.accept(wanted.annotations(Optional.empty(), false));
                    }
                    Optional<Player> marked = wanted.labels.player();
                    return wanted.asked && !findings && marked.isPresent()
                            ? Annotation.answering(wanted.parts, wanted.naming, wanted.analysis, marked.get())
                            : wanted.annotations(marked, findings && wanted.reveal.shows(Reveal.VALUE));
                },
                next -> {
                    made = Optional.of(new Made(wanted, next));
                    changed.run();
                },
                stop -> {});
    }

    /** A value is shown only while the analysis has one, and only if it was typeset for this very position. */
    Optional<Annotation> foot(State now, int part) {
        Result<Value> value = now.analysis().parts().get(part);
        Position position = now.analysis().sum().terms().get(part);
        Optional<String> name = now.naming().of(part).map(own -> own.spell(Format.LATEX));
        if (made.isPresent() && (value.isHidden() || value.isStopped())) {
            return Optional.of(new Annotation(now.parts().get(part), name, Optional.empty(), Figure.EMPTY));
        }
        if (made.isEmpty()
                || value.known().isEmpty()
                || made.get().wanted.analysis.convention() != now.analysis().convention()) {
            return Optional.empty();
        }
        return made.get().parts.stream()
                .filter(old -> old.value().isPresent()
                        && old.name().equals(name)
                        && old.drawing().position().equals(position))
                .findFirst();
    }

    /** Which moves win depends on the whole sum, so marks are shown only for the sum that they were made for. */
    Figure marks(State now, int part) {
        Analysis current = now.analysis();
        return made.filter(old -> old.wanted.analysis.sum().equals(current.sum())
                        && old.wanted.analysis.apart() == current.apart()
                        && old.wanted.analysis.convention() == current.convention()
                        && old.wanted.labels == now.view().labels()
                        && now.shows(old.wanted.reveal))
                .map(old -> old.parts.get(part))
                .filter(old -> old.drawing().equals(now.parts().get(part)))
                .map(Annotation::marks)
                .orElse(Figure.EMPTY);
    }
}
