package org.hackenbench.pane;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.analysis.Analyser;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.lang.Definitions;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SettingValues;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Value;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** All that a pane may know, at one moment. It never changes, so a worker can read it. */
public interface PaneInput {
    /** The games as they were prepared. In play, {@link #parts} tells how they stand. */
    Setup setup();

    View view();

    Definitions definitions();

    List<InkStroke> ink();

    Optional<Match> match();

    /** Of the parts, with the hidden answers taken out. */
    Analysis analysis();

    PointerState pointing();

    /** What has been done to the panes in passing. */
    SettingValues paneStates();

    /** Whether a student is asked to fill in a table or a lattice. */
    boolean asksToFillIn();

    /** Whether a slide marks the winning moves alone, as the answer to its question. */
    boolean asksForWinningMoves();

    boolean asksForCanonicalForm();

    /** Whether a slide writes each part's value under its picture. */
    boolean writesValuesUnderParts();

    /** Whether the lecturer has put a pane on the slide. */
    boolean isOnSlide(String pane);

    /** The analysis with all worked out that a stage shows, for an export. That may be slow. */
    default Analysis solvedTo(Reveal stage) {
        Analysis known = analysis();
        if (stage.shows(Reveal.OUTCOME)) {
            known = Analyser.upTo(Analysis.starting(known.sum(), known.apart(), known.convention()), stage);
        }
        return known.revealed(stage);
    }

    /** The stage at which the value of the {@link #focus} is shown. */
    default Reveal valueStage() {
        return followed().isPresent() ? Reveal.PARTS : Reveal.VALUE;
    }

    /** The step of an explanation that a slide shows, from 1. While the answers are hidden, it waits at 0 for a click. */
    default int step() {
        return Math.max(view().step(), shows(valueStage()) ? 1 : 0);
    }

    /** The names of what is on the canvas. */
    default Naming naming() {
        return match().map(Match::namingNow).orElse(setup().naming());
    }

    default boolean shows(Reveal stage) {
        return view().reveal().shows(stage);
    }

    /** What is on the canvas: the slide's parts, or how they stand in play. */
    default List<Drawing> parts() {
        return match().map(Match::parts).orElse(setup().parts());
    }

    /** Whether the match on the canvas is of other games than the slide's, such as a difference from an explanation. */
    default boolean isPlayingAside() {
        return match().filter(playing -> !playing.start().equals(setup().parts()))
                .isPresent();
    }

    default Optional<Drawing> selected() {
        return view().part() >= 0 && view().part() < parts().size()
                ? Optional.of(parts().get(view().part()))
                : Optional.empty();
    }

    /**
     * The part that the panes follow. While items within a part are selected, they stay with the whole sum. Of parts
     * that stand apart, they always follow one.
     */
    default OptionalInt followed() {
        if (analysis().apart()) {
            return OptionalInt.of(Math.max(view().part(), 0));
        }
        return selected().isPresent() && pointing().items().isEmpty() && parts().size() > 1
                ? OptionalInt.of(view().part())
                : OptionalInt.empty();
    }

    default Subject subject() {
        if (pointing().previewed().isPresent()) {
            return Subject.of(pointing().previewed().get().form());
        }
        return drawnSubject();
    }

    /** The followed part or the whole canvas, even while another game is previewed. */
    default Subject drawnSubject() {
        return followed().isPresent()
                ? part(followed().getAsInt())
                : new Subject(
                        parts(),
                        Optional.empty(),
                        naming(),
                        match().isPresent() ? "" : setup().formula(),
                        analysis().convention());
    }

    default Subject part(int index) {
        return new Subject(
                List.of(parts().get(index)),
                Optional.empty(),
                naming().only(index),
                "",
                analysis().convention());
    }

    default CurrentGame focus() {
        Optional<PreviewedGame> previewed = pointing().glance().or(pointing()::previewed);
        if (previewed.isPresent()) {
            PreviewedGame game = previewed.get();
            return new CurrentGame(
                    game.title(),
                    Optional.empty(),
                    game.result(),
                    game.canonical(),
                    Optional.of(game.value().outcome()));
        }
        return followed().isEmpty() ? whole() : ofPart(followed().getAsInt());
    }

    default CurrentGame ofPart(int part) {
        String title = (analysis().convention() == Convention.MISERE ? "Misère play of " : "Value of ")
                + naming().plain(part, "part " + (part + 1));
        return new CurrentGame(
                title,
                naming().of(part).map(name -> name.spell(Format.LATEX)),
                analysis().parts().get(part),
                analysis().canonical(analysis().parts().get(part)),
                analysis().parts().get(part).known().map(Value::outcome));
    }

    default CurrentGame whole() {
        return new CurrentGame(
                (analysis().convention() == Convention.MISERE ? "Misère play" : "Value")
                        + (parts().size() > 1 ? " of the sum" : ""),
                naming().whole().map(name -> name.spell(Format.LATEX)),
                analysis().value(),
                analysis().canonical(analysis().value()),
                analysis().outcome().known());
    }

    /** The value of the {@link #subject}, whatever the mouse glances at. */
    default Result<Game> value() {
        return pointing()
                .previewed()
                .map(PreviewedGame::canonical)
                .orElseGet(() -> analysis()
                        .canonical(
                                followed().isPresent()
                                        ? analysis().parts().get(followed().getAsInt())
                                        : analysis().value()));
    }

    default Form position() {
        return value().position();
    }
}
