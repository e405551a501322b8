package org.hackenbench.topics;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.EndlessStalk;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.Distinguisher;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.loopy.LoopyGame;

/** Proves how two games compare by playing their difference, and tells unequal ones apart.
 *
 * @param values whether it may tell values. Without them it only plays the difference.
 */
public record Comparison(Subject first, Subject second, Evaluator evaluator, boolean values) {
    /** For short games, the steps after these only tell unequal games apart. */
    public static final int STEPS_OF_PROOF = 4;

    private static final Sentence.Maths H = Sentence.math("H");
    private static final Sentence.Maths DIFFERENCE = Sentence.math("G - H");

    public static Topic of(Subject first, Subject second, Evaluator evaluator) {
        return new Comparison(first, second, evaluator, true).topic();
    }

    public Topic topic() {
        return topic(true);
    }

    /** Without the steps that tell unequal games apart. */
    public Topic proof() {
        return topic(false);
    }

    private Topic topic(boolean apart) {
        List<String> taken = Stream.of(first, second)
                .flatMap(side -> side.naming().names().stream())
                .toList();
        return new Topic(TopicId.COMPARISON, () -> steps(apart))
                .calling(names(first, second))
                .lettered(() -> second.spelling(first.spelling(new Lettering(taken))));
    }

    /** How the two stand to each other, by their names. */
    public static Sentence.Maths verdict(Subject first, Subject second) {
        Sentence.Maths verdict = first.convention() == Convention.MISERE
                ? MisereComparison.verdict(first, second)
                : Sentence.relation("G", Convention.NORMAL.compare(first.sum(), second.sum()), "H");
        return verdict.calling(names(first, second));
    }

    /** What the two games are called: by their own names where those are single and differ, and otherwise G and H. */
    public static Map<String, Sentence.Maths> names(Subject first, Subject second) {
        Sentence.Maths g = name(first, "G");
        Sentence.Maths h = name(second, "H");
        List<String> spelt = List.of(g.spell(Format.TEXT), h.spell(Format.TEXT));
        return spelt.get(0).equals(spelt.get(1))
                ? Map.of("G", Formulas.G, "H", H)
                : Map.of("G", g, "H", h, "X", Sentence.math(spelt.contains("X") ? "W" : "X"));
    }

    private static Sentence.Maths name(Subject side, String usual) {
        return side.parts().size() == 1 ? side.naming().whole().orElse(Sentence.math(usual)) : Sentence.math(usual);
    }

    private List<Step> steps(boolean apart) {
        if (first.convention() == Convention.MISERE) {
            return new MisereComparison(this)
                    .steps().stream()
                            .limit(apart ? Long.MAX_VALUE : STEPS_OF_PROOF)
                            .toList();
        }
        return first.sum().isLoopy() || second.sum().isLoopy() ? bySides() : byDifference(apart);
    }

    private List<Step> byDifference(boolean apart) {
        List<Drawing> parts = together(first, Lists.transform(second.drawings(), Drawing::negated));
        Subject difference = new Subject(parts, Optional.empty(), namesInDifference());
        Relation relation = Convention.NORMAL.compare(first.sum(), second.sum());
        Link play = new Playable(Sentence.words("Play the difference"), parts);
        List<Step> steps = new ArrayList<>();
        Sentence plan = Sentence.of(
                "To compare {} with {}, play their difference {}, in which the players have exchanged roles in {}. Let each player start in turn.",
                Formulas.G,
                H,
                DIFFERENCE,
                H);
        boolean endless = difference.isLong();
        Optional<List<Step>> strategy = endless && values
                ? ByPlay.steps(
                        difference,
                        DIFFERENCE,
                        Sentence.of(
                                "To compare {} with {}, play their difference {}. They are equal if the second player wins it.",
                                Formulas.G,
                                H,
                                DIFFERENCE),
                        Sentence.relation("G", relation, "H"))
                : Optional.empty();
        if (strategy.isPresent()) {
            return strategy.get();
        }
        Sentence.Maths negative = PositionForm.of(second.sum()) instanceof Form.Canonical h && !h.equals(h.negate())
                ? Sentence.math("H = ", h, Sentence.AND, "-H = ", h.negate())
                : Sentence.math("G - H = G + (-H)");
        steps.add(difference.step(plan, negative).with(Theorem.ORDER, play));
        WhoWins who = new WhoWins(difference, DIFFERENCE, values);
        who.byValue().map(step -> byStalks().orElse(step)).ifPresent(steps::add);
        who.starts().forEach(step -> steps.add(step.with(play)));
        Sentence result = Sentence.of(
                "So {} the difference, and {} {} {}.",
                relation.ofDifference().clause(),
                Formulas.G,
                relation.words(),
                H);
        steps.add(difference.step(result, Sentence.relation("G", relation, "H")).with(Theorem.ORDER, play));
        if (values
                && apart
                && !endless
                && first.solver().isValueInReach()
                && second.solver().isValueInReach()) {
            apart(first.value(), second.value()).ifPresent(steps::add);
        }
        return steps;
    }

    /** For two unequal numbers. */
    private Optional<Step> byStalks() {
        return Budget.attempt(() -> first.longValue()
                        .asNumber()
                        .flatMap(g -> second.longValue()
                                .asNumber()
                                .filter(not(g::equals))
                                .map(h -> EndlessStalk.order(g, h))))
                .flatMap(step -> step);
    }

    /** Two single parts keep their letters, the second with a minus. */
    private Naming namesInDifference() {
        if (!first.naming().seen()) {
            return Naming.WITHOUT_PICTURES;
        }
        Map<String, String> names = Maps.transformValues(names(first, second), name -> name.spell(Format.TEXT));
        String g = requireNonNull(names.get("G"));
        String h = requireNonNull(names.get("H"));
        boolean single = first.parts().size() == 1 && second.parts().size() == 1 && (g + h).matches("[A-Za-z]{2}");
        return single ? new Naming(List.of(g, "−" + h), true) : Naming.NONE;
    }

    private Optional<Step> apart(Game g, Game h) {
        return Distinguisher.of(g, h).map(x -> {
            Relation one = g.compare(x.negate());
            Relation other = h.compare(x.negate());
            List<Drawing> company = x.equals(Game.ZERO) ? List.of() : List.of(Drawing.of(evaluator.withValue(x)));
            Sentence.Maths display = Sentence.math(
                    Sentence.relation("G + X", one, "0"), Sentence.AND, Sentence.relation("H + X", other, "0"));
            return apart(Form.of(x), company, one.ofDifference(), other.ofDifference(), display);
        });
    }

    /** The step that shows a third game beside each of the two, with the outcomes that it gives them. */
    Step apart(Form x, List<Drawing> company, Outcome one, Outcome other, Sentence.Maths display) {
        Sentence.Maths g = Sentence.math("G + X");
        Sentence.Maths h = Sentence.math("H + X");
        Sentence words = Sentence.of(
                "The game {} tells them apart, since {} {}, but {} {}.",
                Sentence.math("X = ", x),
                one.clause(),
                g,
                other.clause(),
                h);
        return Step.of(words, display, () -> both(" + X", company))
                .with(
                        new Playable(Sentence.of("Play {}", g), together(first, company)),
                        new Playable(Sentence.of("Play {}", h), together(second, company)));
    }

    /** A loopy game minus itself need not be 0, so loopy games are compared side by side. */
    private List<Step> bySides() {
        LoopyGame g = LoopyGame.of(first.form());
        LoopyGame h = LoopyGame.of(second.form());
        List<Step> steps = new ArrayList<>();
        for (Player favoured : Player.values()) {
            String side = favoured == Player.LEFT ? "onside" : "offside";
            String lead = favoured == Player.LEFT
                    ? "A loopy game minus itself need not be 0, so compare side by side."
                    : "Now the other side.";
            Relation relation = Relation.of(h.isAtLeast(g, favoured), g.isAtLeast(h, favoured));
            Sentence words = Sentence.of(
                    "{} Count endless play in either game for {}, and see who can survive their difference going second. The first {} {} the second.",
                    lead,
                    favoured,
                    side,
                    relation.words());
            Sentence.Maths display =
                    Sentence.relation(Formulas.call(side, List.of("G")), relation, Formulas.call(side, List.of("H")));
            steps.add(step(words, display).with(Theorem.SIDES));
        }
        Relation relation = g.compare(h);
        Sentence words =
                Sentence.of("An inequality must hold on both sides. So {} {} {}.", Formulas.G, relation.words(), H);
        steps.add(step(words, Sentence.relation("G", relation, "H")));
        return steps;
    }

    /** A step beside pictures of the two games. */
    Step step(Sentence words, Sentence.Maths display) {
        return Step.of(words, display, () -> both("", List.of()));
    }

    private Figure both(String plus, List<Drawing> company) {
        return named("G" + plus, together(first, company)).levelWith(named("H" + plus, together(second, company)), 70);
    }

    private static Figure named(String tex, List<Drawing> parts) {
        Figure picture = SumPicture.plain(parts);
        return picture.stackedOn(Mark.math(tex, Point.ORIGIN, 22, Role.INK), 12)
                .described(() -> Prose.of("{}: {}", TextRun.math(tex), picture.description()));
    }

    static List<Drawing> together(Subject game, List<Drawing> company) {
        return Stream.concat(game.drawings().stream(), company.stream())
                .map(Drawing::measured)
                .toList();
    }
}
