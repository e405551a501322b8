package org.hackenbench.topics;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** Reads the steps about a long game as they are printed, and has the evaluator judge each relation in them. */
final class LongClaims {
    private static final Pattern RELATION = Pattern.compile(" (=|<=|>=|<|>|\\|\\||-[LR]?->) ");
    /** Dots where something is folded away, and the typical options and the tax of a thermograph. */
    private static final Pattern UNREADABLE = Pattern.compile("(?<!,)(?<!, )\\.\\.\\.|G\\^[LR]|^cost |\\bt\\b");

    private static final Pattern BINARY = Pattern.compile("(-?)([01]+)\\.([01]+)\\.\\.\\. in binary");

    private final Map<String, String> names = new HashMap<>();
    private int checked;

    void name(String letter, String formula) {
        names.put(letter, formula);
    }

    int checked() {
        return checked;
    }

    void check(Step step) {
        assertThat(step.links()).isNotEmpty();
        assertThat(step.figure().isEmpty()).isFalse();
        Typesetter.set(TextRun.math(step.display().spell(Format.LATEX)));

        Streams.concat(Stream.of(step.words(), Sentence.of("{}", step.display())), step.lines().stream())
                .flatMap(sentence -> sentence.pieces().stream())
                .filter(Sentence.Maths.class::isInstance)
                .flatMap(math -> outside(((Sentence.Maths) math).spell(Format.TEXT), Pattern.compile(", ")).stream())
                .filter(formula -> step.where().isEmpty())
                .forEach(this::checkChain);
    }

    /** The pieces between the separators that stand outside all brackets, and those separators, in turn. */
    private static List<String> outside(String text, Pattern separator) {
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (MatchResult found : separator.matcher(text).results().toList()) {
            String before = text.substring(0, found.start());
            if (CharMatcher.anyOf("({").countIn(before)
                    == CharMatcher.anyOf(")}").countIn(before)) {
                pieces.addAll(List.of(
                        text.substring(from, found.start()), found.group().strip()));
                from = found.end();
            }
        }
        pieces.add(text.substring(from));
        return pieces;
    }

    private void checkChain(String formula) {
        List<String> pieces = outside(formula, RELATION);
        for (int i = 1; i < pieces.size(); i += 2) {
            if (!pieces.get(i).endsWith("->")) {
                assertThat(holds(pieces.get(i - 1), pieces.get(i), pieces.get(i + 1)))
                        .as(formula)
                        .isTrue();
                checked++;
            }
        }
    }

    private boolean holds(String first, String sign, String second) {
        Matcher binary = BINARY.matcher(second);
        if (binary.matches()) {
            Surreal unit = Surreal.of(
                    Rational.of(BigInteger.TWO.pow(binary.group(3).length())).inverse());
            Surreal digits = unit.times(Surreal.of(Rational.of(new BigInteger(binary.group(2) + binary.group(3), 2))));
            Surreal rest = value(first)
                    .number()
                    .times(binary.group(1).isEmpty() ? 1 : -1)
                    .minus(digits);
            return rest.signum() > 0 && rest.compareTo(unit) < 0;
        }
        if (first.equals("G")
                && second.matches("[-+/0-9 ]+ \\+ \\.\\.\\.")
                && value(first).number().rational().isPresent()) {
            // What a series leaves out is no more than its last term.
            String written = second.substring(0, second.length() - " + ...".length());
            Surreal last =
                    value(written.substring(written.lastIndexOf(' ') + 1)).number();
            return value(first).minus(value(written)).number().abs().compareTo(last) <= 0;
        }
        if (first.startsWith("signs(")) {
            return second.endsWith("...")
                    || value("Hackenbush(\"" + second + "\")").equals(value("G"));
        }
        if (UNREADABLE.matcher(first + " " + second).find()) {
            checked--;
            return true;
        }
        String relation = value(first).compare(value(second)).symbol();
        return relation.equals(sign) || (sign.endsWith("=") && sign.length() == 2 && sign.contains(relation));
    }

    private LongGame value(String text) {
        if (text.contains(" : ")) {
            return carrying(text.substring(0, text.indexOf(" : ")), value(text.substring(text.indexOf(" : ") + 3)));
        }
        if (text.contains(" xor ")) {
            return LongGame.of(Splitter.on(" xor ")
                    .splitToStream(text)
                    .map(term -> value(term).number().ordinal().orElseThrow())
                    .reduce(Ordinal.ZERO, Ordinal::nimSum)
                    .number());
        }
        String formula = Pattern.compile("(?<![A-Za-z])[GH](?![A-Za-z])")
                .matcher(text.replaceFirst("^g\\(", "grundy("))
                .replaceAll(name -> Matcher.quoteReplacement("(" + names.get(name.group()) + ")"));
        return LongPlay.valueOf(
                Samples.EVALUATOR.sum(Samples.EVALUATOR.answer(formula).print(Format.TEXT)));
    }

    /** The base is the word of a stalk or the name of a heap. Signs follow signs, and sizes add as ordinals. */
    private LongGame carrying(String base, LongGame load) {
        boolean heap = base.startsWith("*");
        if (load.asShort().isPresent() && !base.contains("[") && !base.contains("omega")) {
            return value("ordinalSum(" + (heap ? base : "Hackenbush(\"" + base + "\")") + ", "
                    + Printer.name(load, Format.TEXT) + ")");
        }
        return heap
                ? LongGame.nimber(
                        value(base).asHeap().orElseThrow().then(load.asHeap().orElseThrow()))
                : load.onStalk(StalkWord.read(base)).orElseThrow();
    }
}
