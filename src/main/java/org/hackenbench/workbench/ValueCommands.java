package org.hackenbench.workbench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.PreviewedGame;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;

/** Puts a real position with some value on the canvas. */
public record ValueCommands(Workbench bench) {
    public void addValue(Game value) {
        Evaluator evaluator = bench.evaluator();
        bench.parts().add(() -> Drawing.of(evaluator.withValue(value)));
    }

    /**
     * Replaces the selected part by a position with its value, or the whole canvas if no part is selected. The search
     * for the value holds up no other edit. If those change what was to be replaced, the position is added instead.
     */
    public void drawValue() {
        State now = bench.now();
        if (now.pointing().previewed().isPresent()) {
            PreviewedGame game = now.pointing().previewed().get();
            game.value()
                    .asShort()
                    .ifPresentOrElse(
                            this::addValue, () -> bench.parts().add(() -> Drawing.of(TypedGame.of(game.form()))));
            return;
        }
        OptionalInt part = now.followed();
        bench.edits().quick(asked -> {
            List<Drawing> old = part.isPresent()
                    ? List.of(now.parts().get(part.getAsInt()))
                    : asked.slide().parts();
            Optional<PartTarget> target = part.isPresent()
                    ? Optional.of(new PartTarget(
                            part.getAsInt(), old.get(0), now.parts().size()))
                    : Optional.empty();
            Subject game = asked.slide().subject().with(old);
            bench.workers()
                    .run(
                            () -> Drawing.measured(Drawing.of(asked.evaluator().withValue(game.value()))),
                            drawing -> bench.edits()
                                    .quick(
                                            asked.key(),
                                            turn -> bench.land(turn, slide -> replaced(slide, old, target, drawing))),
                            bench.parts().refusal("That cannot be drawn"));
        });
    }

    private Slide replaced(Slide slide, List<Drawing> old, Optional<PartTarget> target, Drawing next) {
        if (slide.parts().equals(old)) {
            return slide.withParts(List.of(next));
        }
        int index = target.map(part -> part.in(slide).orElse(-1)).orElse(-1);
        boolean unchanged = index >= 0 && slide.parts().get(index).equals(old.get(0));
        return unchanged ? slide.replacing(index, List.of(next)) : bench.parts().appended(slide, next);
    }
}
