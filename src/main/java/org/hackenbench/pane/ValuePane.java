package org.hackenbench.pane;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.Spot;
import org.hackenbench.picture.ValueFacts;
import org.hackenbench.solve.Value;
import org.hackenbench.text.TextBlock;

/** The value of the current game, who wins it, and its measures. */
public final class ValuePane extends PaneProvider {
    public static final String ID = "value";
    private static final int MOST_DEFINED = 6;
    private static final int MOST_APART = 2;

    /** A slide shows who wins while the value is still hidden or out of reach. */
    private record Plan(CurrentGame current, LetterLines letters) implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            Optional<ValueFacts> facts = current.value()
                    .known()
                    .map(value -> ValueFacts.of(value, current.value().position(), current.name()));
            return room.inWorkbench() ? ValueSheet.in(room, facts.orElseThrow(), letters) : chief(facts, room);
        }

        /** The name and who wins in large type. They shrink to make room for the first fact, and others follow if they fit. */
        private PaneFigure chief(Optional<ValueFacts> facts, PaneRoom room) {
            Rect rect = room.rect();
            double size = room.least();
            String tex = facts.map(known -> known.name().spell(Format.LATEX))
                    .orElse(current.name().map(name -> name + " = ").orElse("") + "{?}");
            List<Sentence> said = new ArrayList<>(
                    facts.map(known -> known.text().chiefFacts()).orElse(List.of()));
            List<Sentence.Maths> where = facts.map(ValueFacts::where).orElse(List.of());
            for (int i = 0; i < Math.min(where.size(), MOST_DEFINED); i++) {
                said.add(Sentence.of(i == 0 ? "where {}" : "and {}", where.get(i)));
            }
            List<Figure> lines = said.stream()
                    .map(line -> TextBlock.centred(line.run(), rect.width(), size, Role.MUTED)
                            .figure())
                    .toList();
            double free = rect.height() - (lines.isEmpty() ? 0 : lines.get(0).height() + 0.4 * size);
            Figure figure = headline(tex.contains("\\{") ? tex : tex.replace("\\frac", "\\dfrac"), room, 1);
            for (double scale = 0.9; figure.height() > free && scale > 0.15; scale -= 0.1) {
                figure = headline(tex, room, scale);
            }
            for (Figure line : lines) {
                Figure more = figure.stackedOn(line, 0.4 * size);
                figure = more.height() <= rect.height() ? more : figure;
            }
            Placement centred = Placement.fitting(figure.bounds(), rect, 1);
            return PaneFigure.legible(figure.placed(centred), Spot.of(ID, "slide", figure, centred), room);
        }

        private Figure headline(String tex, PaneRoom room, double scale) {
            Rect rect = room.rect();
            double size = room.least();
            TextShape natural =
                    TextShape.math(tex, Point.ORIGIN, 3 * size).within(0.8 * rect.width(), 0.45 * rect.height());
            double wanted = Math.max(natural.size(), 1.2 * size);
            double unbroken = natural.sized(wanted)
                    .within(0.97 * rect.width(), Double.MAX_VALUE)
                    .size();
            Layout name = TextBlock.centred(
                    natural.text(),
                    rect.width(),
                    Math.max(size, scale * (unbroken >= size ? Math.min(wanted, unbroken) : wanted)),
                    Role.INK);
            Layout winner = current.outcome()
                    .map(who -> TextBlock.centred(
                            who.words(), rect.width(), Math.max(1, 1.4 * scale) * size, ValueSheet.colour(who)))
                    .orElse(Layout.EMPTY);
            return name.figure()
                    .described(() -> Prose.of("Value: {}", TextRun.math(tex)))
                    .stackedOn(winner.figure(), scale * size);
        }
    }

    /** Games that stand apart, one above the other, each under its heading. */
    private record Several(List<String> headings, List<Plan> games) implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            double line = 1.4 * room.least();
            List<Rect> rooms = room.rect().split(games.size(), false, room.least() / 2);
            PaneFigure all = new PaneFigure();
            for (int i = 0; i < games.size(); i++) {
                Rect rect = rooms.get(i);
                PaneFigure own = games.get(i)
                        .draw(room.with(rect.withTop(Math.min(rect.top() + line, rect.bottom() - 1))), evaluator);
                Point above = new Point(
                        rect.centre().x(),
                        Math.max(rect.top() + line, own.figure().bounds().top()) - line / 2);
                Figure heading = Figure.of(Mark.words(headings.get(i), above, room.least(), Role.MUTED));
                all.adding(heading)
                        .adding(own.figure())
                        .inkedAt(i == 0 ? own.spots() : List.of())
                        .crowdedIf(own.crowded());
            }
            return all;
        }
    }

    public ValuePane() {
        super(ID, "Value", Dock.SIDE);
    }

    private static Plan plan(PaneInput now) {
        return plan(now.focus(), now);
    }

    private static Plan plan(CurrentGame current, PaneInput now) {
        return new Plan(current, LetterLines.of(ID, current.value().position(), now));
    }

    @Override
    public Result<PanePlan> onSlide(PaneInput now) {
        Result<Value> value = now.focus().value();
        if (!value.isHidden() && now.focus().outcome().isEmpty()) {
            return inWorkbench(now);
        }
        return value.with(now.analysis().apart() ? apart(now) : plan(now));
    }

    /** All the games, unless they are many or one was chosen. */
    private static PanePlan apart(PaneInput now) {
        boolean all = now.view().part() == View.WHOLE && now.parts().size() <= MOST_APART;
        List<Integer> shown = all
                ? IntStream.range(0, now.parts().size()).boxed().toList()
                : List.of(now.followed().orElse(0));
        List<String> titles =
                Lists.transform(now.parts(), part -> part.position().title());
        boolean told = Set.copyOf(titles).size() == titles.size() && !titles.contains("Game");
        return new Several(
                shown.stream()
                        .map(i -> told ? titles.get(i) : "Game " + (i + 1))
                        .toList(),
                shown.stream().map(i -> plan(now.ofPart(i), now)).toList());
    }

    @Override
    public Result<PanePlan> inWorkbench(PaneInput now) {
        return now.focus().value().map(any -> plan(now));
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return now.followed().isPresent() ? Set.of(Reveal.PARTS) : Set.of(Reveal.OUTCOME, Reveal.VALUE);
    }
}
