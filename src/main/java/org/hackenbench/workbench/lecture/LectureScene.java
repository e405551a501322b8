package org.hackenbench.workbench.lecture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;

/**
 * One table of parts, with what is said about it.
 *
 * @param formula as it was typed, until a change to the drawing rewrites it
 */
public record LectureScene(String title, String caption, String formula, List<Drawing> parts, View view) {
    public LectureScene {
        parts = List.copyOf(parts);
        view = view.part() < View.WHOLE || view.part() >= parts.size() ? view.withPart(View.WHOLE) : view;
    }

    public static LectureScene of(String title, List<Drawing> parts) {
        return new LectureScene(title, "", "", List.of(), View.PLAIN).withParts(parts);
    }

    public static Sum sum(List<Drawing> parts) {
        return new Sum(parts.stream().map(Drawing::position).toList());
    }

    public LectureScene withParts(List<Drawing> next) {
        Sum sum = sum(next);
        return new LectureScene(
                title, caption, sum.equals(sum(parts)) ? formula : next.isEmpty() ? "" : sum.text(), next, view);
    }

    /** This scene with one part replaced by none, one or several. The index after the last adds them at the end. */
    public LectureScene replacing(int part, List<Drawing> instead) {
        List<Drawing> next = new ArrayList<>(parts.subList(0, part));
        next.addAll(instead);
        next.addAll(parts.subList(Math.min(part + 1, parts.size()), parts.size()));
        return withParts(next);
    }

    public LectureScene typed(String text, List<Drawing> drawn) {
        return new LectureScene(
                title, caption, text, drawn, drawn.size() == parts.size() ? view : view.withPart(View.WHOLE));
    }

    public LectureScene described(String nextTitle, String nextCaption) {
        return new LectureScene(nextTitle, nextCaption, formula, parts, view);
    }

    public LectureScene viewed(UnaryOperator<View> change) {
        return new LectureScene(title, caption, formula, parts, change.apply(view));
    }

    public LectureScene selecting(int part) {
        return viewed(old -> old.withPart(part));
    }
}
