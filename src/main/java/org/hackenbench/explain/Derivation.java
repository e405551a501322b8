package org.hackenbench.explain;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.diagram.NumberLine;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;

/** Takes a form to its canonical form, a dominated or reversible option at a time. */
public final class Derivation {
    public static final String TITLE = "Canonical form";

    private static final int MOST_STEPS = 60;
    private static final int MOST_OPTIONS = 24;
    private static final int MOST_LISTED = 2000;
    private static final int MOST_LINKS = 8;
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private Derivation() {}

    public static Topic of(Form form) {
        return new Topic(TITLE, () -> steps(form));
    }

    /** Goes on from a step that a reader has proposed, which must be valid. */
    public static List<Step> after(Rewrite first) {
        List<Step> steps = new ArrayList<>(List.of(step(first)));
        finish(first.after(), steps);
        return steps;
    }

    private static List<Step> steps(Form form) {
        Game value = Game.valueOf(form);
        Optional<WorkingForm> start = GameTree.isHugeHeap(value)
                ? Optional.empty()
                : Budget.briefly(PATIENCE, () -> WorkingForm.of(form))
                        .filter(candidate -> candidate.size() <= MOST_LISTED);
        if (start.isEmpty()) {
            return List.of(folded(
                    "This game is too large to go through option by option, so its derivation is folded.", value));
        }
        List<Step> steps = new ArrayList<>(List.of(opening(form, start.get())));
        finish(start.get(), steps);
        return steps;
    }

    private static Step opening(Form form, WorkingForm candidate) {
        Sentence.Maths braces = BracesWriter.of(candidate);
        boolean differs = form.isWritten() && !squeezed(Sentence.math(form)).equals(squeezed(braces));
        Sentence words = Sentence.words(
                candidate.size() == 0
                        ? "Neither player has a move."
                        : (form instanceof SumForm ? "A move in a sum is a move in one of its parts. " : "")
                                + "Left's options stand before the bar and Right's after it, each by its value.");
        List<Link> links = new ArrayList<>(attempt(candidate));
        Set<Game> opened = new HashSet<>(Set.of(Game.ZERO));
        Stream.of(Player.values())
                .flatMap(player -> form.options(player).stream().limit(MOST_OPTIONS))
                .filter(option -> !option.equals(Form.of(Game.ZERO)))
                .filter(option -> option.isWritten() || opened.add(Game.valueOf(option)))
                .distinct()
                .forEach(option -> links.add(new Link.Detail(
                        Sentence.of("Open {}", (Sentence.Maths) format -> option.isWritten()
                                ? Printer.foldedForm(option, format, 14)
                                : Printer.foldedName(Game.valueOf(option), format, 14)),
                        option)));
        return Step.of(words, Sentence.math(differs ? form : "G", " = ", braces), () -> RewriteFigure.of(candidate))
                .with(links);
    }

    private static String squeezed(Sentence.Maths math) {
        return math.spell(Format.TEXT).replace(" ", "");
    }

    private static void finish(WorkingForm start, List<Step> steps) {
        WorkingForm candidate = start;
        while (steps.size() < MOST_STEPS && candidate.size() <= MOST_LISTED) {
            Optional<Rewrite> deletion = candidate.domination();
            if (deletion.isPresent() && candidate.size() > MOST_OPTIONS) {
                candidate = pruned(candidate, steps);
                continue;
            }
            if (deletion.isEmpty() && isBetweenNumbers(candidate)) {
                steps.add(simplicity(candidate));
                return;
            }
            Optional<Rewrite> next = deletion.or(candidate::next);
            if (next.isEmpty()) {
                steps.add(conclusion(candidate, steps.size() == 1 && candidate.equals(start)));
                return;
            }
            steps.add(step(next.get()));
            candidate = next.get().after();
        }
        steps.add(folded(
                "The remaining steps are of the same two kinds, and too many to show, so they are folded.",
                candidate.value()));
    }

    private static boolean isBetweenNumbers(WorkingForm candidate) {
        return candidate.size() > 0
                && candidate.value().isNumber()
                && Stream.concat(candidate.left().stream(), candidate.right().stream())
                        .allMatch(Game::isNumber);
    }

    private static WorkingForm pruned(WorkingForm before, List<Step> steps) {
        WorkingForm after = new WorkingForm(
                Game.undominated(before.left(), Player.LEFT), Game.undominated(before.right(), Player.RIGHT));
        steps.add(Step.of(
                        Sentence.of(
                                "There are too many options to take one at a time, so the {} that are dominated go together.",
                                before.size() - after.size()),
                        Sentence.math("G = ", BracesWriter.of(after)),
                        () -> RewriteFigure.of(after))
                .with(attempt(after)));
        return after;
    }

    private static Step step(Rewrite step) {
        Player player = step.player();
        Sentence words;
        if (step instanceof Rewrite.Deletion) {
            words = step.better().equals(step.worse())
                    ? Sentence.of("{} has the option {} twice. One is enough.", player, step.option())
                    : Sentence.of(
                            "{}'s option {} is dominated by {}, since {}. Delete it.",
                            player,
                            step.option(),
                            step.better(),
                            inequality(step));
        } else {
            List<Game> instead = step.worse().options(player);
            words = Sentence.of(
                            "{}'s option {} is reversible: {} can answer it with {}, and {}.",
                            player,
                            step.option(),
                            player.opponent(),
                            step.worse(),
                            inequality(step))
                    .then(
                            instead.isEmpty()
                                    ? Sentence.of(
                                            "{} has no move from {}, so the option reverses to nothing.",
                                            player,
                                            step.worse())
                                    : Sentence.of(
                                            "Bypass it with {}'s {} from {}: {}.",
                                            player,
                                            instead.size() == 1 ? "option" : "options",
                                            step.worse(),
                                            Sentence.listed(instead)));
        }
        return Step.of(
                        words,
                        Sentence.math(
                                BracesWriter.marking(step.before(), player, step.index()),
                                " = ",
                                BracesWriter.of(step.after())),
                        () -> RewriteFigure.of(step))
                .with(List.of(why(step)))
                .with(attempt(step.after()));
    }

    /** The inequality that a step rests on, in which the whole game is called G. */
    public static Sentence.Maths inequality(Rewrite step) {
        return Sentence.math(
                step instanceof Rewrite.Bypass ? "G" : step.better(),
                step.player() == Player.LEFT ? Sentence.AT_LEAST : Sentence.AT_MOST,
                step.worse());
    }

    /** The link that opens a step's inequality. */
    public static Link.Inequality why(Rewrite step) {
        return new Link.Inequality(
                Sentence.of("Is {}?", inequality(step)),
                step instanceof Rewrite.Bypass ? step.before().form() : Form.of(step.better()),
                Form.of(step.worse()));
    }

    public static Figure picture(Rewrite step) {
        return RewriteFigure.of(step);
    }

    private static List<Link> attempt(WorkingForm candidate) {
        return candidate.size() == 0
                ? List.of()
                : List.of(new Link.Attempt(Sentence.words("Try the next step"), candidate));
    }

    private static Step simplicity(WorkingForm candidate) {
        Optional<Dyadic> low = candidate.left().stream().findFirst().map(Game::number);
        Optional<Dyadic> high = candidate.right().stream().findFirst().map(Game::number);
        Dyadic simplest = candidate.value().number();
        Sentence where = low.isPresent() && high.isPresent()
                ? Sentence.of("between {} and {}", low.get(), high.get())
                : low.isPresent() ? Sentence.of("above {}", low.get()) : Sentence.of("below {}", high.orElseThrow());
        return Step.of(
                Sentence.of(
                        "By the simplicity rule, the value is the simplest number {}. That is {}, born on day {}: no other number there is born so early.",
                        where,
                        simplest,
                        candidate.value().birthday()),
                named(candidate),
                () -> NumberLine.of(low, simplest, high));
    }

    private static Step conclusion(WorkingForm candidate, boolean atOnce) {
        List<Link> links = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Game> options = candidate.options(player);
            for (int i = 0; i < options.size() && links.size() < MOST_LINKS; i++) {
                if (i > 0) {
                    links.add(why(new Rewrite.Deletion(candidate, player, i, 0)));
                }
                if (!options.get(i).options(player.opponent()).isEmpty()) {
                    links.add(why(new Rewrite.Bypass(candidate, player, i, 0)));
                }
            }
        }
        boolean several = candidate.left().size() > 1 || candidate.right().size() > 1;
        Sentence words = Sentence.words(
                candidate.size() == 0
                        ? "A game with no options is zero: whoever starts loses."
                        : (atOnce ? "This form is canonical already" : "This form is canonical") + ", because "
                                + (several
                                        ? "each player's options are confused with one another"
                                        : "neither player has two options to choose from")
                                + ", and no answer to an option is as good for the answering player as the game itself.");
        return Step.of(words, named(candidate), () -> RewriteFigure.of(candidate))
                .with(links);
    }

    private static Sentence.Maths named(WorkingForm candidate) {
        Sentence.Maths name = Sentence.math(candidate.value());
        return squeezed(name).startsWith("{")
                ? Sentence.math("G = ", BracesWriter.of(candidate))
                : Sentence.math(BracesWriter.of(candidate), " = ", name);
    }

    private static Step folded(String words, Game value) {
        return Step.of(
                Sentence.words(words),
                Sentence.math("G = ", value),
                () -> GameTree.withValues(Form.of(value), Set.of("")).figure());
    }
}
