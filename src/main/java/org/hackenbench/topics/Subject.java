package org.hackenbench.topics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.Figure;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Effort;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/**
 * What is to be explained: some of the canvas's parts, or the form of a game from elsewhere.
 *
 * @param asked the formula that put the parts there, which may be a question about them, or nothing
 */
public record Subject(
        List<Drawing> parts, Optional<Form> previewed, Naming naming, String asked, Convention convention) {
    public Subject(List<Drawing> parts, Optional<Form> previewed, Naming naming) {
        this(parts, previewed, naming, "", Convention.NORMAL);
    }

    public Subject(List<Drawing> parts, Optional<Form> previewed) {
        this(parts, previewed, Naming.NONE);
    }

    public Subject asking(String formula) {
        return new Subject(parts, previewed, naming, formula, convention);
    }

    public Subject under(Convention next) {
        return new Subject(parts, previewed, naming, asked, next);
    }

    /** Other drawings under the same convention. */
    public Subject with(List<Drawing> others) {
        return new Subject(others, Optional.empty(), naming.seen() ? Naming.NONE : naming, "", convention);
    }

    /** The theory that covers it. Choosing that may be slow. */
    public Theory theory() {
        return convention.theory(sum());
    }

    /** Whether it is a short game under normal play. Telling that may be slow. */
    public boolean hasValue() {
        return convention.hasValue(sum());
    }

    /** Whether it has infinitely many positions, and is solved all the same. */
    boolean isLong() {
        return theory().has(Theory.Notion.TRANSFINITE);
    }

    /** A game to play beside this one: of the same ruleset, if that has one with the value, and otherwise its name. */
    Drawing company(LongGame value) {
        return Drawing.of(sum().terms().stream()
                .flatMap(term -> term.ruleset().stream())
                .findFirst()
                .flatMap(rules -> value.asShort()
                        .map(rules::withValue)
                        .orElseGet(() ->
                                Budget.attempt(() -> rules.withLongValue(value)).flatMap(found -> found)))
                .orElseGet(() -> TypedGame.of(value.form())));
    }

    Figure picture() {
        return SumPicture.withCoordinates(drawings(), naming, Optional.empty());
    }

    public Solver solver() {
        return convention.solver(sum());
    }

    /** Fresh letters for this game, which keep to the spelling of its typed parts. Its options get the first. */
    public Lettering lettering() {
        Lettering letters = spelling(new Lettering(naming.names()));
        if (!isImpartial()) {
            Budget.attempt(() -> quickValue()
                    .map(value -> letters.reserving(Lettering.options(value)).reserving(optionValues())));
        }
        return letters;
    }

    private Stream<Game> optionValues() {
        return WorkingForm.hasFewOptions(form())
                ? Stream.of(Player.values())
                        .flatMap(player -> form().options(player).stream())
                        .map(Game::valueOf)
                : Stream.empty();
    }

    /** The value under normal play, if there is one and it is worth waiting for. */
    Optional<Game> quickValue() {
        return convention == Convention.NORMAL ? Effort.quickValue(sum()) : Optional.empty();
    }

    /** Whether there is a game, and its rules give both players the same moves. */
    boolean isImpartial() {
        return !drawings().isEmpty() && sum().terms().stream().allMatch(Position::isImpartial);
    }

    /** A step beside a picture of the game. */
    Step step(Sentence words, Sentence.Maths display) {
        return Step.of(words, display, this::picture);
    }

    Step step(String words, Sentence.Maths display) {
        return step(Sentence.words(words), display);
    }

    /** Has some letters keep to the spelling of this game's typed parts too, and returns them. */
    Lettering spelling(Lettering letters) {
        previewed.ifPresent(form -> letters.keeping(form, ""));
        parts.stream()
                .map(Drawing::position)
                .forEach(part -> part.writtenForm().ifPresent(form -> letters.keeping(form, part.text())));
        return letters;
    }

    /** This subject for a reader of plain text, to whom a move is told without pointing at a picture. */
    public Subject withoutPictures() {
        return new Subject(parts, previewed, Naming.WITHOUT_PICTURES, asked, convention);
    }

    public static Subject of(Game value) {
        return of(Form.of(value));
    }

    public static Subject of(Form form) {
        return new Subject(List.of(), Optional.of(form));
    }

    public static Subject of(Drawing part) {
        return new Subject(List.of(part), Optional.empty());
    }

    /** Laying the positions out may be slow. */
    public static Subject of(Sum sum) {
        return new Subject(sum.terms().stream().map(Drawing::of).toList(), Optional.empty());
    }

    public List<Drawing> drawings() {
        return previewed.map(form -> List.of(Drawing.of(TypedGame.of(form)))).orElse(parts);
    }

    public Sum sum() {
        return Drawing.sum(drawings());
    }

    public Form form() {
        return previewed.orElseGet(() -> PositionForm.of(sum()));
    }

    /** The value under normal play, which may be slow to find. */
    public Game value() {
        return Game.valueOf(underNormalPlay());
    }

    /** The same for a game that may be long. */
    public LongGame longValue() {
        return LongGame.valueOf(underNormalPlay());
    }

    private Form underNormalPlay() {
        if (convention == Convention.MISERE) {
            throw new LimitException("that is about values, which games have only under normal play");
        }
        return form();
    }
}
