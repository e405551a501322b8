package org.hackenbench.drawing;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.text.UserName;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/**
 * What the parts of a canvas are called, and so how its moves are put in words.
 *
 * @param names one for each part, which is empty if it has none
 * @param seen whether the reader has the picture, and so needs no vertex numbers
 */
public record Naming(List<String> names, boolean seen) {
    public static final Naming NONE = new Naming(List.of(), true);
    public static final Naming WITHOUT_PICTURES = new Naming(List.of(), false);

    public Optional<Sentence.Maths> of(int part) {
        if (part >= names.size() || names.get(part).isEmpty()) {
            return Optional.empty();
        }
        var name = UserName.markup(names.get(part));
        return Optional.of(Sentence.symbol(name.plain(), name.plain(), name.tex()));
    }

    /** The sum of the names, if every part has one. A name with a minus is subtracted. */
    public Optional<Sentence.Maths> whole() {
        if (names.isEmpty() || names.contains("")) {
            return Optional.empty();
        }
        List<Object> terms = Lists.newArrayList(of(0).orElseThrow());
        for (int i = 1; i < names.size(); i++) {
            terms.add(isNegative(i) ? Sentence.symbol(" - ", " − ", " - ") : " + ");
            terms.add((isNegative(i) ? opposite(i) : only(i)).of(0).orElseThrow());
        }
        return Optional.of(Sentence.math(terms.toArray()));
    }

    /** Whether a part is called the negative of some game, as −H is. */
    public boolean isNegative(int part) {
        return part < names.size() && names.get(part).matches("[-−] *[^-−+ ]+");
    }

    /** The name of that game, if there is one. */
    public Naming opposite(int part) {
        return isNegative(part)
                ? new Naming(List.of(names.get(part).substring(1).strip()), seen)
                : NONE;
    }

    public Naming only(int part) {
        return new Naming(part < names.size() ? List.of(names.get(part)) : List.of(), seen);
    }

    /** A part's name, or else the fallback. */
    public String plain(int part, String fallback) {
        return of(part).map(name -> name.spell(Format.UNICODE)).orElse(fallback);
    }

    /** The same within a sentence, where a name is mathematics. */
    public Sentence name(int part, String fallback) {
        return of(part).map(name -> Sentence.of("{}", name)).orElse(Sentence.words(fallback));
    }

    /** A move as it stands in a sentence. A typed game's move is named by where it leads. */
    public Sentence phrase(List<Drawing> parts, SumMove move) {
        Form from = PositionForm.of(move.from().terms().get(move.part()));
        if (!(from instanceof PositionForm || from instanceof CompoundForm)) {
            Form to = PositionForm.of(move.move().result());
            Object result = to.isWritten() && Lettering.isKept(to) ? Game.valueOf(to) : to;
            return parts.size() == 1
                    ? Sentence.of("the move to {}", result)
                    : Sentence.of(
                            "the move from {} to {}",
                            from.isWritten()
                                            && Lettering.isKept(from)
                                            && !Game.valueOf(from).isHot()
                                    ? Game.valueOf(from)
                                    : from,
                            result);
        }
        Sentence made = inSentence(
                seen ? parts.get(move.part()).words(move.move()) : move.move().words());
        return parts.size() == 1
                ? made
                : Sentence.of("{} in {}", made, name(move.part(), move.from().titleInSentence(move.part())));
    }
    /** A move as an item of a list or a table, such as "take 2 in part 1". */
    public Sentence action(List<Drawing> parts, SumMove move) {
        Form from = PositionForm.of(move.from().terms().get(move.part()));
        if (!(from instanceof PositionForm || from instanceof CompoundForm)) {
            List<Sentence.Piece> phrase = phrase(parts, move).pieces();
            return Sentence.of(
                    "move {} {}", parts.size() == 1 ? "to" : "from", new Sentence(phrase.subList(1, phrase.size())));
        }
        String words = parts.get(move.part())
                .words(move.move())
                .replaceFirst("^heap \\d+ from ", "take $0")
                .replaceAll("(?<=\\d)x(?=\\d)", "×");
        return parts.size() == 1
                ? Sentence.words(words)
                : Sentence.of("{} in {}", words, name(move.part(), move.from().titleInSentence(move.part())));
    }

    /** A move's words as a noun. They are quoted, unless they say "move" themselves or have no verb. */
    public static Sentence inSentence(String words) {
        if (words.startsWith("move ")) {
            return Sentence.of("the move of {}", words.substring("move ".length()));
        }
        return Sentence.of(words.matches("heap \\d+ from .*") ? "the move that takes {}" : "the move “{}”", words);
    }

    /** A move from some drawings, with its part named if there are several. */
    public String words(List<Drawing> parts, SumMove move) {
        if (!seen) {
            return move.words();
        }
        return (parts.size() == 1 ? "" : plain(move.part(), move.partTitle()) + ": ")
                + parts.get(move.part()).words(move.move());
    }
}
