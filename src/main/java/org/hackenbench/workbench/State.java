package org.hackenbench.workbench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Form;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.analysis.MoveVerdict;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.SettingValues;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.play.Match;

/**
 * All that the window shows, at one moment. Every pane reads from here and from nowhere else.
 *
 * @param analysis of the table, with the hidden answers taken out
 * @param handling what has been done to the panes in passing
 */
public record State(
        Lecture lecture,
        Optional<Match> match,
        Analysis analysis,
        PointerState pointing,
        SettingValues handling,
        boolean canUndo,
        boolean canRedo) {
    /** A scene with nothing worked out and nothing pointed at, as an export outside the window starts from. */
    public static State of(LectureScene scene) {
        return new State(
                Lecture.of(scene),
                Optional.empty(),
                Analysis.starting(LectureScene.sum(scene.parts()), Optional.empty()),
                PointerState.NOWHERE,
                SettingValues.USUAL,
                false,
                false);
    }

    public boolean shows(Reveal stage) {
        return view().reveal().shows(stage);
    }

    public LectureScene scene() {
        return lecture.scene();
    }

    public View view() {
        return scene().view();
    }

    /** What is on the table: the scene's parts, or how they stand in play. */
    public List<Drawing> parts() {
        return match.map(Match::parts).orElse(scene().parts());
    }

    /** Whether the match on the table is of other games than the scene's, such as a difference from an explanation. */
    public boolean isPlayingAside() {
        return match.filter(playing -> !playing.start().equals(scene().parts())).isPresent();
    }

    public Optional<Drawing> selected() {
        return view().part() >= 0 && view().part() < parts().size()
                ? Optional.of(parts().get(view().part()))
                : Optional.empty();
    }

    /** The part that the panes follow. While items within a part are selected, they stay with the whole sum. */
    public OptionalInt followed() {
        return selected().isPresent() && pointing.items().isEmpty() && parts().size() > 1
                ? OptionalInt.of(view().part())
                : OptionalInt.empty();
    }

    public Subject subject() {
        if (pointing.previewed().isPresent()) {
            return new Subject(List.of(), pointing.previewed().map(PreviewedGame::form));
        }
        return tableSubject();
    }

    /** The followed part or the whole table, even while a guest is shown. */
    public Subject tableSubject() {
        return new Subject(followed().isPresent() ? List.of(parts().get(view().part())) : parts(), Optional.empty());
    }

    public CurrentGame focus() {
        Optional<PreviewedGame> previewed = pointing.glance().or(pointing::previewed);
        if (previewed.isPresent()) {
            return new CurrentGame(
                    previewed.get().title(),
                    new Result.Known<>(previewed.get().form(), previewed.get().value()),
                    Optional.empty());
        }
        if (followed().isEmpty()) {
            return whole();
        }
        String title = "Value of part " + (view().part() + 1) + " ("
                + analysis.sum().terms().get(view().part()).title() + ")";
        return new CurrentGame(title, analysis.parts().get(view().part()), Optional.empty());
    }

    public CurrentGame whole() {
        return new CurrentGame(
                parts().size() > 1 ? "Value of the whole sum" : "Value",
                analysis.value(),
                analysis.outcome().known());
    }

    /** A move on the table that makes the current game's wall at some temperature. Finding it may be slow. */
    public Optional<SumMove> moveMaking(ThermoRequest.Probe probe, ThermoRequest request) {
        return analysis.moves().known().orElse(List.of()).stream()
                .filter(move -> pointing.previewed().isEmpty() && move.option().player() == probe.player())
                .filter(move -> (followed().isEmpty()
                                ? move.whole()
                                : Optional.of(move.part())
                                        .filter(any -> move.option().part() == view().part()))
                        .filter(after -> probe.isMadeBy(after, request.game(), request.belowZero()))
                        .isPresent())
                .map(MoveVerdict::option)
                .findFirst();
    }

    /** The position of the {@link #subject}. */
    public Form position() {
        return pointing.previewed()
                .map(PreviewedGame::form)
                .orElseGet(() -> followed().isPresent()
                        ? analysis.parts().get(view().part()).position()
                        : analysis.value().position());
    }
}
