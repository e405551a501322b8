package org.hackenbench.lecture;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Photo;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Builtin;
import org.hackenbench.lang.Builtins;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.pane.Setup;
import org.hackenbench.pane.View;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.PartTitles;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Theory;
import org.hackenbench.text.Wording;
import org.hackenbench.text.markdown.Environment;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.topics.Subject;

/**
 * A slide as it was prepared: its words, its games, and how they are shown. One that asks a question opens hidden.
 *
 * @param layout which is chosen to suit the game until the lecturer chooses
 * @param pictures by the names that its text uses
 * @param page of a PDF, which stands in place of its words
 */
public record Slide(
        SlideWords words,
        Setup setup,
        Optional<SlideLayout> layout,
        List<InkStroke> ink,
        View view,
        Definitions definitions,
        Map<String, Photo> pictures,
        Optional<Page> page) {
    public static final Slide EMPTY = of("", List.of());

    public Slide {
        ink = List.copyOf(ink);
        pictures = Map.copyOf(pictures);
        // Or a question such as genus(G) would be answered under normal play.
        if (words.question() != Question.NONE && asksOfMisere(setup)) {
            setup = setup.under(Convention.MISERE);
        }
        view = words.question() == Question.NONE ? view : view.hidden();
        // Revealing must end by showing the winning moves.
        if (words.question() == Question.WINNING_MOVES && view.labels() == View.Labels.OFF) {
            view = view.with(View.Labels.LEFT);
        }
        view = view.part() < View.WHOLE || view.part() >= setup.parts().size() ? view.withPart(View.WHOLE) : view;
    }

    public static Slide of(String title, List<Drawing> parts) {
        return new Slide(
                        SlideWords.titled(title),
                        Setup.EMPTY,
                        Optional.empty(),
                        List.of(),
                        View.PLAIN,
                        Definitions.NONE,
                        Map.of(),
                        Optional.empty())
                .withParts(parts);
    }

    public String formula() {
        return setup.formula();
    }

    public List<Drawing> parts() {
        return setup.parts();
    }

    public Convention convention() {
        return setup.convention();
    }

    private static boolean asksOfMisere(Setup setup) {
        return setup.asked()
                .filter(function -> function.convention() == Convention.MISERE)
                .isPresent();
    }

    /** What is asked. Where there are no canonical forms, a question that needs one gives way to who wins. */
    public Question question() {
        boolean hasValues = convention().has(Theory.Notion.CANONICAL_FORM);
        boolean asksOutcome = setup.asked()
                .filter(List.of(Builtins.OUTCOME, Builtins.MISERE_OUTCOME)::contains)
                .isPresent();
        return switch (words.question()) {
            case NONE, WINNER, WINNING_MOVES, FILL_IN, WRITTEN -> words.question();
            case VALUE -> !asksOutcome && (hasValues || asksOfMisere(setup)) ? Question.VALUE : Question.WINNER;
            case SIMPLIFY, COMPARE, THERMOGRAPH -> hasValues ? words.question() : Question.WINNER;
        };
    }

    /** The name of the function whose answer is the value that is asked for, as in mean(G), if it takes just the game. */
    public Optional<String> measure() {
        return setup.asked()
                .filter(function ->
                        question() == Question.VALUE && function.parameters().size() == 1)
                .map(Builtin::name);
    }

    /** What reads this slide's formulas: it knows the slide's names, and its way of playing. */
    public Evaluator evaluator(Evaluator base) {
        return base.in(definitions).under(convention());
    }

    /** The question as a class reads it, if there is one. Games may look alike, so it names them unless the words or the pictures do. */
    public String prompt() {
        String own = words.title() + "\n" + words.text();
        boolean isNamed = parts().stream()
                .flatMap(part -> part.position().ruleset().stream())
                .allMatch(rules -> own.contains(rules.title()));
        return isNamed || PartTitles.areNeeded(parts()) || asked().isEmpty() || question() == Question.FILL_IN
                ? asked()
                : Drawing.games(parts()) + ". " + asked();
    }

    /** What the lecturer's text asks already is not asked again. */
    private String asked() {
        String all = task();
        if (all.isEmpty() || words.text().isBlank()) {
            return all;
        }
        String own = Manuscript.read(words.text())
                .without(Environment.SOLUTION)
                .without(Environment.PROSE)
                .lines()
                .plain();
        String apart = all.replace(", and give", ". Give");
        String rest = Repetition.without(own, TextRun.words(apart)).content();
        return rest.equals(apart) ? all : rest;
    }

    private String task() {
        return measure()
                .map(name -> "Find its " + Question.inWords(name) + ".")
                .orElse(
                        question() == Question.WINNER
                                ? "Who wins? Does it matter who starts?"
                                : question().prompt());
    }

    /** The title of the game of each part that is drawn. */
    public Stream<String> games() {
        return parts().stream()
                .filter(part -> !part.isBlank())
                .flatMap(part -> part.position().ruleset().stream())
                .map(Ruleset::title);
    }

    public Naming naming() {
        return setup.naming();
    }

    /** The whole canvas, with nothing asked. */
    public Subject subject() {
        return new Subject(parts(), Optional.empty(), naming(), "", convention());
    }

    /** Names and ink stay with the parts that are still there, changed or not. */
    public Slide withParts(List<Drawing> next) {
        return rearranged(next, setup.origins(next));
    }

    /** This slide with one part replaced by none, one or several. The index after the last adds them at the end. */
    public Slide replacing(int part, List<Drawing> instead) {
        List<Drawing> next = new ArrayList<>(parts());
        List<Integer> origins = indices();
        int end = Math.min(part + 1, next.size());
        next.subList(part, end).clear();
        origins.subList(part, end).clear();
        next.addAll(part, instead);
        origins.addAll(
                part,
                IntStream.range(0, instead.size())
                        .mapToObj(i -> i == 0 && end > part ? part : -1)
                        .toList());
        return rearranged(next, origins);
    }

    public Slide moving(int part, int to) {
        List<Integer> origins = indices();
        origins.add(to, origins.remove(part));
        return rearranged(Lists.transform(origins, parts()::get), origins);
    }

    private List<Integer> indices() {
        return IntStream.range(0, parts().size()).boxed().collect(toCollection(ArrayList::new));
    }

    private Slide rearranged(List<Drawing> next, List<Integer> origins) {
        return new Slide(
                words,
                setup.rearranged(next, origins),
                layout,
                ink.stream()
                        .flatMap(stroke -> stroke.following(origins).stream())
                        .toList(),
                view,
                definitions,
                pictures,
                page);
    }
    /** This slide with a typed canvas. A part that has no name there keeps the one that it has here. */
    public Slide typed(Setup typed) {
        Slide drawn = withParts(typed.parts());
        List<String> names = IntStream.range(0, typed.parts().size())
                .mapToObj(i -> (typed.names().get(i).isEmpty() ? drawn.setup : typed)
                        .names()
                        .get(i))
                .toList();
        return drawn.with(typed.named(names).under(convention()))
                .selecting(typed.parts().size() == parts().size() ? view.part() : View.WHOLE);
    }

    /** This slide with other definitions. Its canvas must be read again. */
    public Slide defining(Definitions next) {
        return new Slide(words, setup, layout, ink, view, next, pictures, page);
    }

    /** This slide with another's canvas, and the ink on that and the definitions behind it. */
    public Slide withSetupOf(Slide other) {
        return new Slide(words, other.setup, layout, other.ink, view, other.definitions, pictures, page);
    }

    public Slide with(Setup next) {
        return new Slide(words, next, layout, ink, view, definitions, pictures, page);
    }

    public Slide worded(UnaryOperator<SlideWords> change) {
        return new Slide(change.apply(words), setup, layout, ink, view, definitions, pictures, page);
    }

    public Slide with(SlideLayout next) {
        return new Slide(words, setup, Optional.of(next), ink, view, definitions, pictures, page);
    }

    public Slide withInk(List<InkStroke> next) {
        return new Slide(words, setup, layout, next, view, definitions, pictures, page);
    }

    public Slide withPictures(Map<String, Photo> next) {
        return new Slide(words, setup, layout, ink, view, definitions, next, page);
    }

    public Slide withPage(Optional<Page> next) {
        return new Slide(words, setup, layout, ink, view, definitions, pictures, next);
    }

    /** Whether it is a figure that has come alive, and that is not yet a slide of the lecture. */
    public boolean isVisit() {
        return page.flatMap(Page::woken).isPresent();
    }

    /** Whether it is a visit in which nothing has been changed. Hiding, marking and selecting are no change. */
    public boolean isIdleVisit() {
        return page.flatMap(Page::woken)
                .filter(woken -> woken.equals(staying().viewed(any -> woken.view())))
                .isPresent();
    }

    /** This slide as one of the lecture, if it was a visit. */
    public Slide staying() {
        return isVisit() ? withPage(page.map(own -> new Page(own.frame(), own.figure(), Optional.empty()))) : this;
    }

    public Slide viewed(UnaryOperator<View> change) {
        return new Slide(words, setup, layout, ink, change.apply(view), definitions, pictures, page);
    }

    public Slide selecting(int part) {
        return viewed(old -> old.withPart(part));
    }

    /** Whether nothing has been put on it yet. */
    public boolean isEmpty() {
        return words.with(Wording.NONE).equals(EMPTY.words)
                && parts().isEmpty()
                && ink.isEmpty()
                && page.isEmpty()
                && view.get(TableSettings.KEY).formula().isBlank()
                && definitions.slide().isEmpty();
    }
}
