package org.hackenbench.value.surreal;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.hackenbench.compute.LimitException;

/** Signs as the word of a stalk: B for a plus, R for a minus, and brackets round what is repeated ω times. */
public final class StalkWord {
    public static final int MOST_LETTERS = 20_000;
    public static final int DEEPEST = 8;

    private StalkWord() {}

    /** The brackets are balanced. Every letter but R counts as a plus. */
    public static Signs read(String word) {
        Deque<List<Signs.Piece>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (int i = 0; i < word.length(); i++) {
            switch (word.charAt(i)) {
                case '[' -> open.push(new ArrayList<>());
                case ']' -> {
                    Signs repeated = new Signs(open.pop()).forEver();
                    open.element().addAll(repeated.pieces());
                }
                default -> open.element().add(new Signs.Run(word.charAt(i) == 'R' ? -1 : 1, Ordinal.ONE));
            }
        }
        return new Signs(open.pop());
    }

    /** It throws a {@link LimitException} with the reason if no word within the limits spells them. */
    public static String spell(Signs signs) {
        StringBuilder word = new StringBuilder();
        spell(signs, word, 0);
        return word.toString();
    }

    private static void spell(Signs signs, StringBuilder word, int depth) {
        for (Signs.Piece piece : signs.pieces()) {
            if (piece instanceof Signs.Unwritten unwritten) {
                throw unwritten.refusal();
            } else if (piece instanceof Signs.Cycle cycle) {
                spell(cycle.body(), word.append('['), depth + 1);
                word.append(']');
            } else {
                for (NormalForm.Term term : piece.length().form().terms()) {
                    int brackets = brackets(term.exponent(), depth);
                    String block =
                            "[".repeat(brackets) + (((Signs.Run) piece).sign() > 0 ? "B" : "R") + "]".repeat(brackets);
                    BigInteger copies = term.coefficient().numerator();
                    if (copies.compareTo(BigInteger.valueOf((MOST_LETTERS - word.length()) / block.length())) > 0) {
                        throw new LimitException("this stalk's word is past the limit of " + MOST_LETTERS + " letters");
                    }
                    word.append(block.repeat(copies.intValue()));
                }
            }
        }
    }

    private static int brackets(NormalForm exponent, int depth) {
        Rational count = exponent.rational()
                .orElseThrow(() -> new LimitException(
                        "this stalk is at least omega^omega long, so no word with brackets spells it"));
        if (count.compareTo(Rational.of(DEEPEST - depth)) > 0) {
            throw new LimitException("this stalk's word is past the limit of " + DEEPEST + " levels of brackets");
        }
        return count.numerator().intValue();
    }
}
