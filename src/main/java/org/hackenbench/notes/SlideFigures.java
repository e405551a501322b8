package org.hackenbench.notes;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.compute.Budget;
import org.hackenbench.document.Article;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notes.activity.Activities;
import org.hackenbench.pane.PaneFigure;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.SumMove;
import org.hackenbench.slide.SlidePicture;
import org.hackenbench.slide.SlideShape;
import org.hackenbench.slide.SlideState;

/** Sizes the figures of one document. Its positions share a scale, unless one is far larger than the rest. */
final class SlideFigures {
    static final Picture.Detail GIVEN = new Picture.Detail(false, false, false);
    static final PaperSize ROOM = new PaperSize(0.96 * Article.TEXT_WIDTH, 8 * PaperSize.UNITS_PER_CM, 0.9, false);
    /** Large enough to write in by hand. */
    private static final PaperSize TO_FILL = new PaperSize(ROOM.width(), 11 * PaperSize.UNITS_PER_CM, 1.35, false);

    private static final double LARGEST = 0.62;
    private static final double SMALLEST = 0.55;
    private static final double OF_A_MOVE = 0.42;

    private final Evaluator evaluator;
    private final double scale;
    private final Activities activities;

    SlideFigures(List<Slide> slides, Evaluator evaluator, Supplier<Budget> budgets) {
        activities = new Activities(evaluator, budgets);
        this.evaluator = evaluator;
        scale = slides.stream()
                .mapToDouble(slide -> Placement.fitting(
                                SumPicture.plain(slide.parts()).bounds().grown(30),
                                Rect.sized(ROOM.width(), ROOM.height()),
                                LARGEST)
                        .scale())
                .filter(own -> own >= SMALLEST)
                .min()
                .orElse(SMALLEST);
    }

    Activities activities() {
        return activities;
    }

    /** The way into a match, for a slide whose position has no picture of its own. */
    Article.Block playUnpictured(Slide slide) {
        return new Article.Interactive(() -> activities.unpictured(slide));
    }

    /**
     * The pane's first picture, or if it has none that can be read, its figure from a slide. Its words tell nothing but
     * what is given.
     */
    Illustration of(PaneProvider pane, SlideState now, Picture.Detail detail) {
        boolean position = pane.id().equals(PositionPane.ID);
        List<Picture> pictures = position
                ? PositionPane.pictures(now, true)
                : pane.pictures(now, now.slide().evaluator(evaluator));
        return pictures.stream()
                .findFirst()
                .map(picture -> picture.sized(
                        detail, position && !detail.moves() ? ROOM.scaled(scale) : detail.blank() ? TO_FILL : ROOM))
                .filter(sized -> sized.warnings().isEmpty() || position || detail.blank())
                .orElseGet(() -> fromSlide(pane, solved(now, detail), Rect.sized(1180, 620)));
    }

    /** The position of a slide, with nothing that tells its value. */
    Illustration given(Slide slide) {
        return of(new PositionPane(), SlideState.of(slide), GIVEN);
    }

    /** A page of a PDF with its ink, as far as the clicker has shown it. */
    Illustration page(SlideState now) {
        return ROOM.scaled(0.5).fitWhole(new SlidePicture(now, SlideShape.WIDE, evaluator).whole());
    }

    /** A move with some words under it, small enough to stand in a row with others. */
    Illustration of(List<Drawing> parts, SumMove move, TextRun words) {
        Illustration picture = ROOM.scaled(OF_A_MOVE)
                .fit(SumPicture.showing(parts, move).framed(12, Role.CARD).figure())
                .described("The move " + move.move().words());
        return words.content().isEmpty()
                ? picture
                : new Illustration(
                        picture.figure()
                                .stackedOn(Mark.of(TextShape.of(words, Point.ORIGIN, PaperSize.TYPE), Role.INK), 6),
                        picture.warnings());
    }

    /** The pane as it would fill a room on a slide, with its ink, and with its smallest type at that of the text. */
    Illustration fromSlide(PaneProvider pane, SlideState now, Rect room) {
        PaneFigure drawn = SlidePicture.drawn(pane, now, new SlideRoom(room, SlideShape.WIDE.least()), evaluator);
        Figure inked = drawn.figure()
                .behind(new InkFigure(drawn.spots(), SlidePicture.INK_WEIGHT)
                        .of(now.slide().ink()));
        return ROOM.scaled(0.5).fitWhole(inked);
    }

    /** Panes as they stand on their slide, so that what was written beside them keeps its place. */
    Optional<Illustration> withStrokesBeside(List<PaneProvider> panes, SlideState now, Picture.Detail detail) {
        return Optional.of(SlidePicture.withStrokesBeside(panes, solved(now, detail), evaluator))
                .filter(figure -> !figure.marks().isEmpty())
                .map(figure -> ROOM.scaled(0.5).fitWhole(figure));
    }

    private static SlideState solved(SlideState now, Picture.Detail detail) {
        return now.solved(detail.values() ? Reveal.MOVES : Reveal.NOTHING);
    }
}
