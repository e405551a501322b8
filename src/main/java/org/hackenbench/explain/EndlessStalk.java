package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** A number and its stalk, explained in either direction. It throws a limit where no word spells the signs. */
public record EndlessStalk(Signs signs, Surreal value) {
    private static final int MOST_TURNS = 4;

    public static EndlessStalk of(Surreal value) {
        return new EndlessStalk(Signs.of(value), value);
    }

    /** The rules that lead from the stalk to its value. */
    public List<Topic> rules() {
        Topic weights = new Topic(TopicId.SIGN_RULE, this::weights);
        return repeating()
                .map(stalk -> List.of(
                        weights,
                        new Topic(
                                TopicId.BINARY_RULE,
                                () -> BinaryRule.of(stalk, value).reading())))
                .orElse(List.of(weights));
    }

    public boolean hasWord() {
        return Budget.attempt(() -> StalkWord.spell(signs)).isPresent();
    }

    private Optional<RepeatingStalk> repeating() {
        return hasWord() ? RepeatingStalk.of(signs) : Optional.empty();
    }

    public List<Step> weights() {
        return repeating().map(stalk -> SignRule.steps(stalk, value)).orElseGet(() -> {
            StalkTerms terms = StalkTerms.of(signs, value);
            Sentence words = Sentence.of(
                    "Read this stalk of {} edges in stretches, each of which counts infinitely less than the one below.",
                    signs.length());
            List<Step> steps = new ArrayList<>(terms.steps());
            steps.set(0, steps.size() == 1 ? steps.get(0) : steps.get(0).after(words));
            return steps;
        });
    }

    /** From the number to its signs. */
    public List<Step> expansion() {
        String word = StalkWord.spell(signs);
        StalkTerms terms = StalkTerms.of(signs, value);
        if (word.isEmpty()) {
            return List.of(Step.of(
                            "Zero is the root of the tree of numbers, so its path has no signs, and its stalk has no edges.",
                            Formulas.equal(Formulas.G, value),
                            () -> StalkFigure.inStretches(List.of(), -1))
                    .with(Theorem.SIGN_EXPANSION));
        }
        Sentence.Maths answer = Sentence.math(Formulas.call("signs", List.of(Formulas.G)), " = ", Formulas.word(word));
        Sentence walk = Sentence.of(
                "Walk down the tree of numbers from 0 towards {}. Draw a blue edge for each step to a greater number, and a red one for each step to a lesser.",
                value);
        Sentence.Maths given = Formulas.equal(Formulas.G, value);
        Sentence turns = turns().stream().reduce(Sentence::then).orElseThrow();
        List<Step> steps = Lists.newArrayList(
                Step.of(walk, given, () -> terms.figure(0)).with(Theorem.SIGN_EXPANSION),
                Step.of(turns, value.isDyadic() ? answer : given, () -> terms.figure(0))
                        .with(Theorem.SIGN_EXPANSION));
        if (repeating().isPresent()) {
            steps.add(BinaryRule.of(repeating().get(), value).writing(answer));
        } else if (!value.isDyadic()) {
            Sentence words = Sentence.of(
                    "No finite path arrives. The whole one has {} steps, with a stretch for each term of the normal form. Brackets repeat what is in them {} times.",
                    signs.length(),
                    Surreal.OMEGA);
            steps.add(Step.of(words, answer, terms::figure).with(Theorem.NORMAL_FORM));
            steps.addAll(terms.steps());
        }
        return steps;
    }

    private List<Sentence> turns() {
        List<Sentence> turns = new ArrayList<>();
        for (int height = 0; Ordinal.of(height).isBelow(signs.length()); height++) {
            Signs.Cut cut = signs.cutAt(Ordinal.of(height));
            if (height == MOST_TURNS) {
                turns.add(Sentence.words("And so on."));
                break;
            }
            turns.add(Sentence.of(
                    "Edge {} is {}, since {}.",
                    height + 1,
                    StalkFigure.colour(cut.above().first()),
                    Formulas.compared(value, cut.below().number())));
        }
        return turns;
    }

    /** The length of the signs, stretch by stretch. */
    public List<Step> birthday() {
        StalkTerms terms = Budget.attempt(() -> StalkTerms.of(signs, value))
                .orElse(new StalkTerms(List.of(new StalkFigure.Stretch(signs, value)), value));
        boolean single = terms.stretches().size() == 1;
        Sentence words = Sentence.of(
                        "A number's path down the tree of numbers takes one step a day, so its birthday is the length of its stalk. The stalk of {} has {} edges.",
                        value,
                        signs.length())
                .then(
                        single
                                ? ""
                                : "Its stretches are added as ordinals, in which a length is lost under an infinitely greater one.");
        List<Sentence> lengths = single
                ? List.of()
                : Lists.transform(
                        terms.stretches(),
                        stretch -> Sentence.of(
                                "The stretch for {} has length {}.",
                                stretch.worth(),
                                stretch.signs().length()));
        Sentence.Maths answer = Formulas.equal(Formulas.call("birthday", List.of(Formulas.G)), signs.length());
        Step step = Step.of(words, answer, terms::figure)
                .listing(lengths)
                .with(Theorem.SIGN_EXPANSION, Theorem.INFINITE_DAYS);
        return List.of(
                hasWord() ? step.with(new Link.Reason(Sentence.words("Why that stalk?"), this::expansion)) : step);
    }

    /** Why two unequal numbers are in their order: the first place where their stalks differ decides. */
    public static Step order(Surreal g, Surreal h) {
        Signs.Fork fork = Signs.of(g).fork(Signs.of(h));
        Surreal shared = fork.shared().number();
        Sentence.Maths other = Sentence.math("H");
        Sentence words = (fork.shared().isEmpty()
                        ? Sentence.words("Both are numbers, so compare their stalks. They differ at the ground.")
                        : Sentence.of(
                                "Both are numbers, so compare their stalks. They agree up to height {}, and that much is worth {}.",
                                fork.shared().length(),
                                shared))
                .then(Sentence.of(
                        "There {} {}, and {} {}.", Formulas.G, next(fork.first()), other, next(fork.second())))
                .then(
                        "Whatever stands higher, a blue edge makes a stalk greater than what is below it, and a red one makes it less.");
        List<Object> chain = new ArrayList<>(List.of(Formulas.G, other));
        chain.addAll(1, shared.equals(g) || shared.equals(h) ? List.of() : List.of(shared));
        Supplier<Figure> picture = () -> Layout.column(
                        16,
                        Align.START,
                        Stream.of(g, h)
                                .map(number -> StalkFigure.inStretches(
                                        List.of(new StalkFigure.Stretch(Signs.of(number), number)), -1))
                                .toList())
                .figure();
        return Step.of(words, Sentence.joined(g.compareTo(h) < 0 ? " < " : " > ", chain), picture)
                .with(Theorem.SIGN_EXPANSION, Theorem.COST);
    }

    private static String next(Signs above) {
        return above.isEmpty() ? "ends" : "has a " + StalkFigure.colour(above.first()) + " edge";
    }
}
