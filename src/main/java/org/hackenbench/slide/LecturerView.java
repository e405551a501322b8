package org.hackenbench.slide;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Role;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.View;
import org.hackenbench.picture.ValueText;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;

/**
 * What only the lecturer reads: what the next click will show, and the answer that may be hidden.
 *
 * @param analysis with nothing hidden
 * @param following how far the next slide has been revealed
 */
public record LecturerView(SlideState now, Analysis analysis, int steps, View following) {
    private static final int SYMBOLS = 26;

    public Sentence nextClick() {
        SlideClick click = SlideClick.forwards(now, steps);
        if (now.cover().isBlank()) {
            return Sentence.words("The slide again. The screen is blank now.");
        }
        if (click.cover() == Cover.END) {
            return Sentence.words("The end");
        }
        if (click.slides() != 0) {
            Slide next = nextSlide().slide();
            return Sentence.words(("Slide " + (now.lecture().current() + click.slides() + 1) + ": "
                            + next.words().plainTitle())
                    .replaceFirst(": $", ""));
        }
        if (click.view().pause() != now.view().pause()) {
            return Sentence.words(now.slide().page().isPresent() ? "The next overlay" : "More of the text");
        }
        if (click.view().step() != now.view().step()) {
            return Sentence.words("Step " + click.view().step() + " of " + steps);
        }
        if (click.view().labels() != now.view().labels()) {
            return Sentence.words("Right's winning moves");
        }
        Reveal stage = click.view().reveal();
        if (stage == Reveal.OUTCOME) {
            return Sentence.words(analysis.outcome().known().map(Outcome::words).orElse("Who wins"));
        }
        if (stage == Reveal.PARTS || (analysis.apart() && !now.shows(Reveal.PARTS))) {
            return now.parts().size() > 1 ? parts() : Sentence.words("The values of the options");
        }
        return now.shows(now.valueStage())
                ? Sentence.words("The moves and their values")
                : value(now.naming().whole(), View.WHOLE);
    }

    /** The value, who wins, and a winning move for whoever has one. */
    public Sentence answer() {
        if (Slides.shown(now).panes().isEmpty()) {
            return Sentence.words("");
        }
        Sentence answer = analysis.apart() ? parts() : value(now.naming().whole(), View.WHOLE);
        answer = Sentence.of(
                "{}{}",
                answer,
                analysis.outcome().known().map(who -> "; " + who.clause() + ".").orElse(""));
        Predicate<Player> mayMove =
                player -> now.match().isEmpty() || now.match().get().mover() == player;
        Optional<SumMove> win = analysis.moves().known().orElse(List.of()).stream()
                .filter(move -> move.wins()
                        && !analysis.apart()
                        && mayMove.test(move.option().player()))
                .reduce((best, next) -> isBetter(next, best) ? next : best)
                .map(MoveVerdict::option);
        Optional<String> advice =
                win.map(move -> move.player().title() + ": " + now.naming().words(now.parts(), move) + ".");
        return answer.then(Sentence.words(advice.orElse("")));
    }

    private Sentence parts() {
        return IntStream.range(0, Math.min(4, now.parts().size()))
                .mapToObj(i -> value(now.naming().of(i), i))
                .reduce((left, right) -> Sentence.of("{}, {}", left, right))
                .orElseThrow();
    }

    private Sentence value(Optional<Sentence.Maths> name, int part) {
        Result<Value> value =
                part == View.WHOLE ? analysis.value() : analysis.parts().get(part);
        return value.known()
                .map(known -> ValueText.of(known, value.position()))
                .map(text -> Sentence.of(
                        "{}",
                        name.isPresent() && text.isEqualToName()
                                ? Sentence.math(name.get(), " = ", text.brief(SYMBOLS))
                                : text.brief(SYMBOLS)))
                .orElse(Sentence.words(value.absence()));
    }

    private static boolean isBetter(MoveVerdict move, MoveVerdict other) {
        Player player = move.option().player();
        return player == other.option().player()
                && move.whole()
                        .flatMap(after ->
                                other.whole().map(rival -> !after.equals(rival) && after.isAsGoodAs(rival, player)))
                        .orElse(false);
    }

    /** The slide as the next click will leave it, unless that ends the lecture. Drawing it may be slow. */
    public Optional<Figure> nextPicture(SlideShape shape, Evaluator evaluator) {
        SlideClick click = SlideClick.forwards(now, steps);
        SlideState next = click.slides() == 0
                ? now.viewed(any -> click.view())
                : SlideState.of(nextSlide().slide(), nextSlide().surroundings()).viewed(any -> following);
        return Optional.of(next)
                .filter(any -> click.cover() != Cover.END)
                .map(state -> Figure.of(new Box(shape.page(), 0), Role.CARD)
                        .behind(SlidePicture.solved(state, shape, evaluator).whole()));
    }

    private Lecture nextSlide() {
        return now.lecture().at(now.lecture().current() + now.lecture().stride(true));
    }
}
