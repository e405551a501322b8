package org.hackenbench.ui.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.util.Duration;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.pane.Match;
import org.hackenbench.picture.SumLayout;

/** The pieces that a move has cut off, on their way down. */
final class FallAnimation extends Transition {
    private static final double DROP = 260;
    private static final double FINE = 7;
    private static final int MOST_PIECES = 400;

    private final Runnable repaint;
    private Optional<Match> last = Optional.empty();
    private Figure pieces = Figure.EMPTY;
    private double time = 1;

    FallAnimation(Runnable repaint) {
        this.repaint = repaint;
        setCycleDuration(Duration.millis(480));
        setInterpolator(Interpolator.LINEAR);
    }

    /** Drops whatever the picture has lost, if the match has gone on by one move. */
    void follow(Optional<Match> match, SumLayout layout) {
        stop();
        time = 1;
        if (match.isPresent()
                && last.isPresent()
                && match.get().cursor() == last.get().cursor() + 1) {
            int part = match.get().last().orElseThrow().part();
            Figure before = last.get().parts().get(part).figure();
            Figure after = match.get().parts().get(part).figure();
            Set<List<Object>> kept =
                    after.marks().stream().map(FallAnimation::outline).collect(toSet());
            Figure lost = before.filter(mark -> mark.pick() != null && !kept.contains(outline(mark)));
            if (lost.marks().size() <= MOST_PIECES && part < layout.slots().size()) {
                pieces = lost.placed(layout.slots().get(part).placement())
                        .map(mark -> Mark.of(mark.shape(), mark.role()));
                playFromStart();
            }
        }
        last = match;
    }

    /** Marks that differ only by rounding are the same, and so are a vertex and a smaller one in its place. */
    private static List<Object> outline(Mark mark) {
        Point at = mark.bounds().centre();
        return mark.shape() instanceof Line || mark.role() == Role.VERTEX
                ? List.of(mark.role(), Math.round(at.x() * FINE), Math.round(at.y() * FINE))
                : List.of(mark.shape());
    }

    Figure figure() {
        return time >= 1
                ? Figure.EMPTY
                : pieces.placed(Placement.shift(0, DROP * time * time)).map(mark -> mark.fadedIf(time > 0.55));
    }

    @Override
    protected void interpolate(double fraction) {
        time = fraction;
        repaint.run();
    }
}
