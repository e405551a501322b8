package org.hackenbench.notation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import java.math.BigInteger;
import java.util.Map;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Uptimal;
import org.hackenbench.value.loopy.SmithValue;
import org.hackenbench.value.misere.Genus;
import org.hackenbench.value.surreal.Surreal;

/** The ways to print a value. Each reads back as the same value. */
public enum Format {
    /** ASCII with the usual names. */
    TEXT,
    UNICODE,
    LATEX,
    /** ASCII that names only numbers and nimbers, with nested braces and single bars. */
    BRACES;

    private static final Map<String, String> VULGAR =
            Map.of("1/2", "½", "1/4", "¼", "3/4", "¾", "1/8", "⅛", "3/8", "⅜", "5/8", "⅝", "7/8", "⅞");

    /** Chooses among the ASCII, Unicode and TeX spellings of one thing. */
    public String spell(String ascii, String unicode, String tex) {
        return this == UNICODE ? unicode : this == LATEX ? tex : ascii;
    }

    public String number(Dyadic number) {
        if (number.signum() < 0) {
            return spell("-", "−", "-") + number(number.negate());
        }
        if (this == LATEX && !number.isInteger()) {
            return "\\frac{" + number.numerator() + "}{" + number.denominator() + "}";
        }
        String plain = number.toString();
        if (this != UNICODE || number.isInteger()) {
            return plain;
        }
        return VULGAR.containsKey(plain)
                ? VULGAR.get(plain)
                : Numerals.small(number.numerator(), Numerals.SUPERSCRIPTS) + "⁄"
                        + Numerals.small(number.denominator(), Numerals.SUBSCRIPTS);
    }

    public String number(Surreal number) {
        return new SurrealText(this).of(number);
    }

    /** The number that starts a row, which is left out if it is 0. */
    String leading(Dyadic number) {
        return number.signum() == 0 ? "" : number(number);
    }

    String star(BigInteger size) {
        return size.signum() == 0 ? "" : spell("*", "∗", "{*}") + (size.equals(BigInteger.ONE) ? "" : size);
    }

    String ups(BigInteger count) {
        if (count.abs().equals(BigInteger.TWO)) {
            return count.signum() > 0 ? spell("^^", "⇑", "{\\Uparrow}") : spell("vv", "⇓", "{\\Downarrow}");
        }
        return count.signum() == 0
                ? ""
                : arrow(count.signum() > 0 ? Player.LEFT : Player.RIGHT)
                        + (count.abs().equals(BigInteger.ONE) ? "" : count.abs());
    }

    public String uptimal(Uptimal uptimal) {
        int n = uptimal.order();
        String raised = Numerals.small(BigInteger.valueOf(n), Numerals.SUPERSCRIPTS);
        return arrow(uptimal.owner())
                + (uptimal.cumulative()
                        ? spell("[" + n + "]", "[" + n + "]", "^{[" + n + "]}")
                        : spell("<" + n + ">", raised, "^{" + n + "}"));
    }

    private String arrow(Player owner) {
        return owner == Player.LEFT ? spell("^", "↑", "{\\uparrow}") : spell("v", "↓", "{\\downarrow}");
    }

    /** What opens the subscript of a tiny or a miny. */
    String tiny(Player owner) {
        return owner == Player.LEFT
                ? spell("Tiny(", "⧾", "{\\boldsymbol{+}}_{")
                : spell("Miny(", "⧿", "{\\boldsymbol{-}}_{");
    }

    /** A name or a position's text, of our own spelling. In TeX its quotes are left out, as the notation allows. */
    public String verbatim(String text) {
        if (this != LATEX) {
            return text;
        }
        return text.chars()
                .mapToObj(letter -> switch (letter) {
                    case '"' -> "";
                    case ' ' -> "\\,";
                    case '#' -> "\\#";
                    case '^' -> "{\\uparrow}";
                    case '·' -> "\\cdot ";
                    case '_' -> "\\_";
                    case '-', '|', '<', '>', '.' -> "{" + (char) letter + "}";
                    default ->
                        Character.isLetterOrDigit(letter) || "()[],+".indexOf(letter) >= 0
                                ? Character.toString(letter)
                                : "?";
                })
                .collect(joining("", "\\mathrm{", "}"));
    }

    /** The name of a loopy game, which the books set in bold. */
    String loopy(String name) {
        return spell(name, name, "\\mathbf{" + name + "}");
    }

    /** A defined name. */
    String name(String name) {
        return name.matches("-?[A-Z][0-9]*") ? name : verbatim(name);
    }

    public String genus(Genus genus) {
        return genus.grundy()
                + spell("^" + genus.superscript(), "^" + genus.superscript(), "^{" + genus.superscript() + "}");
    }

    /** A whole number, or ∞ with its subscripts. */
    public String smith(SmithValue value) {
        String subscripts = Joiner.on(',').join(value.subscripts());
        return value.finite().isPresent()
                ? String.valueOf(value.finite().getAsInt())
                : spell("infinity", "∞", "\\infty")
                        + (subscripts.isEmpty()
                                ? ""
                                : spell("(" + subscripts + ")", "(" + subscripts + ")", "_{" + subscripts + "}"));
    }

    public String open() {
        return spell("{", "{", "\\{");
    }

    public String close() {
        return spell("}", "}", "\\}");
    }

    String comma() {
        return spell(",", ", ", ", ");
    }

    /** One, two or three bars, with the spaces around them. */
    public String bars(int count) {
        return switch (count) {
            case 1 -> spell("|", " | ", " \\mid ");
            case 2 -> spell("||", " ‖ ", " \\parallel ");
            default -> spell("|||", " ||| ", " \\mathrel{|||} ");
        };
    }

    public String relation(Relation relation) {
        return relation == Relation.CONFUSED ? spell("||", "‖", "\\parallel") : relation.symbol();
    }
}
