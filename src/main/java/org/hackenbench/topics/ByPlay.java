package org.hackenbench.topics;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/** Shows that the second player wins a long sum: by a strategy, and by a line of play for each starter. */
record ByPlay(Subject game, Strategy strategy, Link play) {
    private static final int MOST_PIECES = 12;

    enum Strategy {
        /** Each part has its negative beside it. */
        COPY,
        /** Each part is a stalk with a real value, and some are endless. */
        CUT_FAR,
        /** Each part is a number, and so are its options. */
        SPEND_LESS
    }

    /** That a sum has its value, by playing it against the negative of that. */
    static Optional<Topic> against(Subject sum, LongGame value) {
        boolean zero = value.equals(LongGame.ZERO);
        Subject difference = zero ? sum : sum.with(Comparison.together(sum, List.of(sum.company(value.negate()))));
        Sentence plan = zero
                ? Sentence.of("To see by play that this is {}, show that the second player wins it.", value)
                : Sentence.of(
                        "To see by play that the sum is {}, put {} beside it. That difference is another game, and the second player should win it.",
                        value,
                        value.negate());
        Sentence.Maths name = zero ? Formulas.G : Sentence.math(Formulas.G, " + ", Formulas.term(value.negate()));
        return steps(difference, name, plan, Formulas.equal(Formulas.G, value))
                .map(steps -> new Topic(TopicId.BY_PLAY, () -> steps));
    }

    /**
     * Nothing unless the game is 0, one of the strategies fits it, and the lines of play stay in reach.
     *
     * @param plan why this game is played
     * @param claim what follows if the second player wins it
     */
    static Optional<List<Step>> steps(Subject whole, Sentence.Maths name, Sentence plan, Sentence.Maths claim) {
        return Budget.attempt(() -> of(whole).map(proof -> proof.argue(name, plan, claim)))
                .flatMap(steps -> steps);
    }

    /** The second player's strategy in one step, if the game is 0 and one fits it. */
    static Optional<Step> strategy(Subject whole) {
        return Budget.attempt(() -> of(whole).map(ByPlay::rule)).flatMap(step -> step);
    }

    private static Optional<ByPlay> of(Subject whole) {
        List<Drawing> pieces = whole.drawings().stream()
                .flatMap(part -> part.pieces().stream())
                .filter(piece -> !PositionForm.of(piece.position()).hasEnded())
                .toList();
        if (pieces.size() < 2
                || pieces.size() > MOST_PIECES
                || !whole.longValue().equals(LongGame.ZERO)) {
            return Optional.empty();
        }
        Subject game = pieces.equals(whole.drawings()) ? whole : whole.with(pieces);
        return suiting(game.sum().terms())
                .map(strategy -> new ByPlay(game, strategy, new Playable(Sentence.words("Play it"), whole.drawings())));
    }

    private static Optional<Strategy> suiting(List<Position> parts) {
        if (pairOff(parts)) {
            return Optional.of(Strategy.COPY);
        }
        if (parts.stream().allMatch(ByPlay::isRealStalk)) {
            return Optional.of(Strategy.CUT_FAR);
        }
        return parts.stream().allMatch(ByPlay::isNumberWithItsOptions)
                ? Optional.of(Strategy.SPEND_LESS)
                : Optional.empty();
    }

    private static boolean pairOff(List<Position> parts) {
        Multiset<Form> unpaired = HashMultiset.create();
        for (Position part : parts) {
            if (!unpaired.remove(PositionForm.of(part.negative().standard()))) {
                unpaired.add(PositionForm.of(part.standard()));
            }
        }
        return unpaired.isEmpty();
    }

    private static boolean isRealStalk(Position part) {
        return part instanceof LongPosition own
                && own.stalk().isPresent()
                && LongPlay.valueOf(part).number().rational().isPresent();
    }

    /** The move that is offered for a family leaves a number only if all its members do. */
    private static boolean isNumberWithItsOptions(Position part) {
        return Stream.concat(
                        Stream.of(part),
                        Stream.of(Player.values())
                                .flatMap(player -> part.offeredMoves(player).stream())
                                .map(Move::result))
                .allMatch(position -> LongPlay.valueOf(position).asNumber().isPresent());
    }

    private Step step(String words, Sentence.Maths display) {
        return LineOfPlay.step(game, Sentence.words(words), display);
    }

    private List<Step> argue(Sentence.Maths name, Sentence plan, Sentence.Maths claim) {
        Sentence.Maths parts = Formulas.longSum(Lists.transform(game.sum().terms(), LongPlay::valueOf));
        List<Step> steps = Lists.newArrayList(
                LineOfPlay.step(game, plan, Formulas.equal(name, parts)).with(Theorem.ORDER, play), rule());
        if (strategy != Strategy.COPY) {
            steps.add(costs());
            steps.addAll(new LineOfPlay(game, Player.LEFT).slowly());
            steps.add(new LineOfPlay(game, Player.RIGHT).briefly());
        }
        Sentence end = Sentence.words(
                        strategy == Strategy.CUT_FAR
                                ? "So the second player is never behind, and wins the finite game that is left when the endless stalks are gone."
                                : "So the second player is never without a move, and play must end, however long it takes.")
                .then(Sentence.of("Whoever starts in {} loses.", name));
        steps.add(LineOfPlay.step(game, end, claim).with(Theorem.ENDING, play));
        return steps;
    }

    private Step rule() {
        if (strategy == Strategy.COPY) {
            return step(
                            "Each part has its own negative beside it. The second player copies every move in the twin of that part, and so always has a reply.",
                            LineOfPlay.standing(game.sum()))
                    .with(Theorem.ORDER, play);
        }
        String words = strategy == Strategy.CUT_FAR
                ? "The strategy: keep score by the weights of the edges. Any cut gives the second player a lead. That player then cuts so far up another endless stalk that it costs no more than the lead."
                : "The strategy: keep score by the values of the parts. Any move gives the second player a lead. That player then makes a move that costs no more than the lead.";
        return step(words, Sentence.math(Sentence.text("cost of the answer"), Sentence.AT_MOST, Sentence.text("lead")))
                .with(Theorem.COST, play);
    }

    /** Why the strategy can be followed, with what some answers cost. */
    private Step costs() {
        String words = strategy == Strategy.CUT_FAR
                ? "There always is such an answer. Far enough up an endless stalk, a cut costs as little as one likes."
                : "There always is such an answer. Otherwise, by the simplicity rule, the total would still be 0.";
        List<Sentence> example = Stream.of(Player.RIGHT, Player.LEFT)
                .flatMap(player -> new LineOfPlay(game, player).costs().stream())
                .limit(1)
                .toList();
        return step(words, LineOfPlay.standing(game.sum()))
                .listing(example)
                .with(strategy == Strategy.CUT_FAR ? Theorem.COST : Theorem.SIMPLICITY);
    }
}
