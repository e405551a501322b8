package org.hackenbench.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;

class ManyMovesTest {
    @Property(seed = Samples.SEED, tries = 40)
    void amongVeryManyMovesAllThatWinAreListed(@ForAll long seed) {
        Samples samples = new Samples(seed);
        for (String text : List.of(
                "Wythoff(" + (200 + samples.below(300)) + "," + (200 + samples.below(300)) + ")",
                "FibonacciNim(" + (500 + samples.below(500)) + ")")) {
            Position position = Samples.EVALUATOR.position(text);
            List<Move> all = position.moves(Player.LEFT);
            List<Move> listed = NormalPlay.of(position).moves(Player.LEFT).stream()
                    .map(SumMove::move)
                    .toList();
            assertThat(listed)
                    .as(text)
                    .containsAll(all.stream()
                            .filter(move -> NormalPlay.of(move.result()).outcome() == Outcome.P)
                            .toList());
            assertThat(listed.stream()
                            .mapToInt(move -> 1 + move.alike().intValue())
                            .sum())
                    .as(text)
                    .isEqualTo(all.size());
        }
    }

    @Test
    void aPersonIsAskedForAMoveAmongTooMany() {
        Move.Question question = Samples.EVALUATOR
                .position("Wythoff(1000000,2000000)")
                .offeredMoves(Player.LEFT)
                .get(0)
                .question()
                .orElseThrow();
        assertThat(NormalPlay.of(question.answer().apply("1000000, 1618034").result())
                        .outcome())
                .isEqualTo(Outcome.P);
        assertThatThrownBy(() -> question.answer().apply("1, 2")).hasMessageContaining("equally");
    }

    @Test
    void aValueThatNoSearchCouldReachIsRefusedAtOnce() {
        assertThatThrownBy(() ->
                        Samples.value("FibonacciNim(999999999999,2) + PartizanSubtraction([1], [2], 999999999999)"))
                .hasMessageContaining("searched only up to");
    }
}
