package org.hackenbench.slide;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.pane.Match;
import org.hackenbench.pane.PaneInput;
import org.hackenbench.pane.PointerState;
import org.hackenbench.pane.Setup;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SettingValues;
import org.hackenbench.text.markdown.Surroundings;
import org.hackenbench.text.markdown.TextOutline;

/** All that a slide shows, at one moment: a lecture with one slide open, and what its panes read. */
public interface SlideState extends PaneInput {
    /** As it was prepared. The {@link #view} tells how far its open slide has been revealed since. */
    Lecture lecture();

    Cover cover();

    default Surroundings surroundings() {
        return lecture().surroundings();
    }

    /** Whether the games were changed during the lecture. */
    default boolean isSupposed() {
        return false;
    }

    /** A slide with nothing worked out and nothing pointed at, as an export outside the window starts from. */
    static SlideState of(Slide slide) {
        return of(slide, Lecture.of(slide).surroundings());
    }

    /** The same for a slide of a lecture. */
    static SlideState of(Slide slide, Surroundings surroundings) {
        return new Still(
                Lecture.of(slide),
                surroundings,
                slide.view(),
                Optional.empty(),
                slide.setup().unsolved(),
                PointerState.NOWHERE,
                SettingValues.USUAL,
                Cover.NOTHING);
    }

    /** This state with all worked out that a stage shows, for an export. That may be slow. */
    default SlideState solved(Reveal stage) {
        return changed(view -> view.with(stage), solvedTo(stage));
    }

    /** This state with its slide looked at in another way, for an export. */
    default SlideState viewed(UnaryOperator<View> change) {
        return changed(change, analysis());
    }

    private SlideState changed(UnaryOperator<View> change, Analysis known) {
        return new Still(
                lecture(), surroundings(), change.apply(view()), match(), known, pointing(), paneStates(), cover());
    }

    default Slide slide() {
        return lecture().slide();
    }

    @Override
    default Setup setup() {
        return slide().setup();
    }

    @Override
    default Definitions definitions() {
        return slide().definitions();
    }

    @Override
    default List<InkStroke> ink() {
        return slide().ink();
    }

    @Override
    default boolean asksToFillIn() {
        return slide().question() == Question.FILL_IN;
    }

    @Override
    default boolean asksForCanonicalForm() {
        return slide().question() == Question.SIMPLIFY;
    }

    @Override
    default boolean asksForWinningMoves() {
        return slide().question() == Question.WINNING_MOVES && match().isEmpty();
    }

    /** Not where the lecturer has written the answer, nor right above the same value in its own pane. */
    @Override
    default boolean writesValuesUnderParts() {
        SlideLayout layout = Slides.shown(this);
        boolean repeated = parts().size() == 1
                && layout.arrangement() == SlideLayout.Arrangement.COLUMN
                && layout.panes().contains(ValuePane.ID);
        return !repeated
                && !(slide().question() == Question.WRITTEN
                        && TextOutline.of(slide().words().text()).hasSolution());
    }

    @Override
    default boolean isOnSlide(String pane) {
        return slide().layout().filter(slide -> slide.panes().contains(pane)).isPresent();
    }

    /** A slide outside the window. */
    record Still(
            Lecture lecture,
            Surroundings surroundings,
            View view,
            Optional<Match> match,
            Analysis analysis,
            PointerState pointing,
            SettingValues paneStates,
            Cover cover)
            implements SlideState {}
}
