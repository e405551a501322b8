package org.hackenbench.workbench.slide;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PaneFigure;
import org.hackenbench.workbench.pane.PanePlan;
import org.hackenbench.workbench.pane.PaneProvider;
import org.hackenbench.workbench.picture.InkFigure;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.SlideRoom;
import org.hackenbench.workbench.picture.Spot;

/** A whole slide as one figure, for export. */
public final class SlidePicture {
    /** A slide is then 16 cm wide, as beamer's is. */
    private static final Placement ON_PAPER = new Placement(0.5, Point.ORIGIN);

    /** How much heavier ink is on a slide than in the workbench. */
    public static final double INK_WEIGHT = 1.5;

    private SlidePicture() {}

    public static Picture of(State now, Evaluator evaluator) {
        return new Picture(
                "Slide",
                detail -> {
                    State labelled = detail.moves() && now.view().labels() == View.Labels.OFF
                            ? now.viewed(View::togglingLabels)
                            : now;
                    Reveal needed = Stream.concat(
                                    SlideFooter.stages(labelled).stream(),
                                    Slides.panes(labelled).stream().flatMap(pane -> pane.stages(labelled).stream()))
                            .reduce(Reveal.NOTHING, (a, b) -> a.shows(b) ? a : b);
                    return figure(
                                    labelled.solved(detail.values() && !detail.blank() ? needed : Reveal.NOTHING),
                                    SlideShape.WIDE,
                                    evaluator)
                            .placed(ON_PAPER);
                },
                true);
    }

    /** The slide as the state shows it, with its ink. */
    public static Figure figure(State now, SlideShape shape, Evaluator evaluator) {
        SlideFrame frame = SlideFrame.of(now.scene().words(), Slides.shown(now), shape);
        Figure figure = Figure.of(Mark.of(new Box(shape.page(), 0), Role.CONFUSED))
                .under(frame.words())
                .under(SlideFooter.of(now, "").figure(shape));
        List<Spot> spots = new ArrayList<>(frame.spots());
        for (PaneProvider pane : Slides.panes(now)) {
            SlideRoom room = requireNonNull(frame.rooms().get(pane.id()));
            Result<? extends PanePlan> plan = pane.onSlide(now);
            PaneFigure drawn = plan.known()
                    .map(known -> known.draw(room, evaluator))
                    .orElseGet(() -> PaneFigure.absent(plan, room));
            figure = figure.under(drawn.figure());
            spots.addAll(drawn.spots());
        }
        return figure.under(new InkFigure(spots, INK_WEIGHT).of(now.scene().ink()));
    }
}
