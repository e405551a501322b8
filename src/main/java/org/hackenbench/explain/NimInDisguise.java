package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hackenbench.figure.Figure;
import org.hackenbench.theory.HiddenHeaps;
import org.hackenbench.value.Game;

/** Why a position has the value of the Nim heaps that are hidden in it. */
public final class NimInDisguise {
    private NimInDisguise() {}

    public static Topic topic(HiddenHeaps heaps, Supplier<Figure> picture) {
        TopicId id = switch (heaps.kind()) {
            case DISGUISED -> TopicId.NIM_IN_DISGUISE;
            case EXCHANGED -> TopicId.EXCHANGED_HEAPS;
            case SINGLE_HEADS -> TopicId.SINGLE_HEADS;
        };
        return new Topic(id, () -> steps(heaps, picture));
    }

    private static List<Step> steps(HiddenHeaps heaps, Supplier<Figure> picture) {
        List<BigInteger> sizes = heaps.sizes();
        Sentence.Maths value = Formulas.equal(Formulas.G, Game.nimber(heaps.total()));
        if (sizes.size() < 2) {
            return List.of(Step.of(heaps.reason(), value, picture).with(Theorem.MEX));
        }
        Sentence.Maths sum = Formulas.equal(Formulas.G, Sentence.listed(" + ", Lists.transform(sizes, Game::nimber)));
        BinaryColumns columns = new BinaryColumns(IntStream.range(0, sizes.size())
                .mapToObj(i -> new BinaryColumns.Row(heaps.name().apply(i), sizes.get(i)))
                .toList());
        String words = "Write " + (heaps.kind() == HiddenHeaps.Kind.SINGLE_HEADS ? "the heads' values" : "the heaps")
                + " in binary, and add each column without carrying. The nim-sum is {}, so the value is {}.";
        Sentence added = Sentence.of(words, heaps.total(), Game.nimber(heaps.total()));
        return List.of(
                Step.of(heaps.reason(), sum, picture).with(Theorem.MEX),
                columns.step(added, value).with(Theorem.NIM_SUM));
    }
}
