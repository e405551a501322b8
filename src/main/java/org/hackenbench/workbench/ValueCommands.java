package org.hackenbench.workbench;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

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
            LongGame value = now.pointing().previewed().get().value();
            Evaluator evaluator = bench.evaluator();
            bench.parts().addAll(() -> Lists.transform(evaluator.withValue(value), Drawing::of), slide -> slide);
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
                            () -> drawn(game, asked.evaluator()),
                            drawings -> bench.edits()
                                    .quick(
                                            asked.key(),
                                            turn -> bench.land(turn, slide -> replaced(slide, old, target, drawings))),
                            bench.parts().refusal("That cannot be drawn"));
        });
    }

    /** Typed long games that add up to a short one are drawn each by itself, since their total would show nothing of them. */
    private static List<Drawing> drawn(Subject game, Evaluator evaluator) {
        boolean endless = game.convention() == Convention.NORMAL && game.form().isLong();
        List<Position> terms = game.sum().terms();
        boolean each = endless
                && terms.stream().anyMatch(term -> term.isLong() && TypedGame.isName(term))
                && LongGame.valueOf(game.form()).asShort().isPresent();
        Stream<Position> parts = each
                ? terms.stream()
                        .flatMap(term -> TypedGame.isName(term)
                                ? evaluator.withValue(LongPlay.valueOf(term)).stream()
                                : Stream.of(term))
                : endless
                        ? evaluator.withValue(LongGame.valueOf(game.form())).stream()
                        : Stream.of(evaluator.withValue(game.value()));
        return parts.map(Drawing::of).map(Drawing::measured).toList();
    }

    private Slide replaced(Slide slide, List<Drawing> old, Optional<PartTarget> target, List<Drawing> next) {
        if (slide.parts().equals(old)) {
            return slide.withParts(next);
        }
        int index = target.map(part -> part.in(slide).orElse(-1)).orElse(-1);
        boolean unchanged = index >= 0 && slide.parts().get(index).equals(old.get(0));
        return unchanged ? slide.replacing(index, next) : bench.parts().appended(slide, next);
    }
}
