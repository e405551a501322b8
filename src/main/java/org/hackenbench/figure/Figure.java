package org.hackenbench.figure;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A picture: marks from back to front. The screen and every export draw the same one. */
public record Figure(List<Mark> marks) {
    public static final Figure EMPTY = new Figure(List.of());

    public Figure {
        marks = List.copyOf(marks);
    }

    public static Figure of(Mark... marks) {
        return new Figure(List.of(marks));
    }

    public boolean isEmpty() {
        return marks.isEmpty();
    }

    /** This figure with another in front of it. */
    public Figure under(Figure front) {
        return new Figure(Stream.concat(marks.stream(), front.marks.stream()).toList());
    }

    public Figure placed(Placement placement) {
        return map(mark -> mark.placed(placement));
    }

    public Figure map(UnaryOperator<Mark> change) {
        return new Figure(marks.stream().map(change).toList());
    }

    public Figure filter(Predicate<Mark> keep) {
        return new Figure(marks.stream().filter(keep).toList());
    }

    /** This figure with every mark counted as an answer. */
    public Figure asAnswer() {
        return map(mark -> mark.answerIf(true));
    }

    public Figure withoutAnswers() {
        return filter(mark -> !mark.answer());
    }

    /** This figure with a space to fill in for each formula among its answers, and without the other answers. */
    public Figure blanked() {
        return new Figure(marks.stream()
                .flatMap(mark -> !mark.answer()
                        ? Stream.of(mark)
                        : mark.isFormula() ? Stream.of(blank((TextShape) mark.shape())) : Stream.empty())
                .toList());
    }

    /** All blanks are of one size, which so tells nothing of what belongs there. */
    private static Mark blank(TextShape label) {
        Point centre = label.bounds().centre();
        if (label.tag()) {
            return Mark.of(new Box(Rect.around(centre, 2.4 * label.size(), 1.5 * label.size()), 5), Role.CONFUSED);
        }
        Point foot = centre.plus(0, label.size() / 2);
        return Mark.of(
                Line.between(foot.plus(-0.9 * label.size(), 0), foot.plus(0.9 * label.size(), 0), 1), Role.GUIDE);
    }

    public Rect bounds() {
        return marks.stream()
                .map(mark -> mark.shape().bounds())
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 0, 0));
    }

    /** The pick id of the nearest mark within reach. Of equally near ones, the frontmost wins. */
    public Optional<String> pick(Point point, double reach) {
        String found = null;
        double nearest = reach;
        for (Mark mark : marks) {
            double distance =
                    mark.pick() == null ? Double.MAX_VALUE : mark.shape().distance(point);
            if (distance <= nearest) {
                nearest = distance;
                found = mark.pick();
            }
        }
        return Optional.ofNullable(found);
    }

    /** This figure with another to its right, their middles level. */
    public Figure beside(Figure next, double gap) {
        Rect mine = bounds();
        Rect theirs = next.bounds();
        return isEmpty()
                ? next
                : under(next.placed(Placement.shift(
                        mine.right() + gap - theirs.left(),
                        mine.centre().y() - theirs.centre().y())));
    }

    /** This figure with another to its right, their feet level. */
    public Figure levelWith(Figure next, double gap) {
        return under(next.placed(Placement.shift(
                bounds().right() + gap - next.bounds().left(),
                bounds().bottom() - next.bounds().bottom())));
    }

    /** This figure with another centred below it. */
    public Figure above(Figure next, double gap) {
        Rect mine = bounds();
        Rect theirs = next.bounds();
        return isEmpty()
                ? next
                : under(next.placed(
                        Placement.shift(mine.centre().x() - theirs.centre().x(), mine.bottom() + gap - theirs.top())));
    }

    /** This figure centred in a room, and shrunk if it needs that to fit. */
    public Figure within(Rect room) {
        return placed(Placement.fitting(bounds(), room, 1));
    }

    /** This figure on a card, which sets it off from its neighbours. */
    public Figure framed(double margin) {
        return of(Mark.of(new Box(bounds().grown(margin), 6), Role.CONFUSED)).under(this);
    }

    /** A glow to put behind the marks with the given pick ids. */
    public Figure halos(Set<String> picks) {
        return filter(mark -> mark.isAmong(picks)).map(mark -> Mark.halo(mark.shape()));
    }
}
