package org.hackenbench.notation;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The characters and TeX commands that people paste, each with the one spelling that the parser knows. */
final class Spellings {
    /** Commands whose argument is kept and whose only effect is on the typeface. */
    static final Set<String> WRAPPERS =
            ImmutableSet.copyOf(Splitter.on(CharMatcher.whitespace()).split("""
            mathcal mathscr mathrm mathbf mathit mathsf mathtt mathord mathbin mathrel mathop boldsymbol bm pmb
            text textrm textbf textit textsf texttt textsc mbox operatorname ensuremath combgame"""));

    static final Set<String> FRACTIONS = Set.of("frac", "tfrac", "dfrac", "sfrac", "nicefrac");

    // Text that is copied from MathML has these between indices, and inside mixed numbers.
    private static final String INVISIBLE_COMMA = "\u2063";
    private static final String INVISIBLE_PLUS = "\u2064";

    private static final Map<String, String> COMMANDS = new HashMap<>();
    private static final Map<Integer, String> CHARACTERS = new HashMap<>();

    static {
        commands("", "left right middle big Big bigg Bigg bigl bigr bigm Bigl Bigr Bigm biggl biggr biggm ! ( ) [ ]");
        commands("", "displaystyle textstyle scriptstyle limits nolimits nonumber notag");
        commands(" ", ", ; : > \\ quad qquad thinspace enspace");
        commands("*", "ast star");
        commands("↑", "uparrow");
        commands("↓", "downarrow");
        commands("⇑", "Uparrow");
        commands("⇓", "Downarrow");
        commands("±", "pm mp");
        commands("|", "mid vert lvert rvert");
        commands("||", "| Vert lVert rVert parallel");
        commands("\\{", "{ lbrace");
        commands("\\}", "} rbrace");
        commands("·", "cdot");
        commands("×", "times");
        commands("#", "#");
        commands("&", "&");
        commands(" farStar ", "cgfarstar");
        commands("_", "_");
        commands("□", "square Box");
        commands("■", "blacksquare");
        commands("○", "bigcirc");
        commands("*", "cgstar");
        commands("↑", "cgup");
        commands("↓", "cgdown");
        commands("⇑", "cgdoubleup");
        commands("⇓", "cgdoubledown");
        commands("⧾", "cgtiny");
        commands("⧿", "cgminy");
        commands("|", "cgslash");
        commands("||", "cgsslash cgfuzzy");
        commands(" <= ", "le leq leqq leqslant eqslantless");
        commands(" >= ", "ge geq geqq geqslant eqslantgtr");
        commands(" != ", "ne neq napprox");
        commands(" == ", "approx thickapprox");
        commands(" < ", "lt lneq lneqq lvertneqq");
        commands(" > ", "gt gneq gneqq gvertneqq");
        commands(" <| ", "lhd triangleleft vartriangleleft ngeq ngeqq ngeqslant cglfuz");
        commands(" |> ", "rhd triangleright vartriangleright nleq nleqq nleqslant cggfuz");
        commands(" ¬", "not");
        commands(" ¬< ", "nless");
        commands(" ¬> ", "ngtr");
        commands(" ¬<> ", "nparallel");
        commands(" ≷ ", "gtrless lessgtr");
        commands("≡", "equiv cong");
        commands("⊗", "otimes");
        commands("∫", "int");
        commands(" xor ", "oplus");
        commands(" mod ", "bmod");
        commands(" in ", "in");
        commands(":=", "coloneqq");
        commands("…", "ldots dots cdots dotsc dotsb");
        commands("∅", "emptyset varnothing");
        commands("omega", "omega");
        commands("√", "sqrt surd");
        commands("infinity", "infty");
        COMMANDS.put(" ", " ");

        characters("-", "−–—‐‑‒﹣－");
        characters("+", "＋");
        characters("±", "∓");
        characters("*", "∗⋆＊✱⁎★");
        characters("|", "∣｜│¦ǀ");
        characters("||", "‖∥ǁ");
        characters("|||", "⦀");
        characters("\"", "“”„‟″«»'‘’‚′`＂");
        characters("/", "∕／");
        characters("·", "⋅∙•");
        characters("^", "ˆ＾");
        characters(",", "，" + INVISIBLE_COMMA);
        characters("…", "⋯");
        characters("(", "（");
        characters(")", "）");
        characters("{", "｛");
        characters("}", "｝");
        characters("↑3", "⤊");
        characters("↓3", "⤋");
        characters("↑4", "⟰");
        characters("↓4", "⟱");
        characters("omega", "ω");
        characters("infinity", "∞");
        characters(" <= ", "≤⩽≦⪕");
        characters(" >= ", "≥⩾≧⪖");
        characters(" != ", "≠≉");
        characters(" == ", "≈");
        characters(" < ", "⪇≨＜");
        characters(" > ", "⪈≩＞");
        characters(" ¬< ", "≮");
        characters(" ¬> ", "≯");
        characters(" ¬<> ", "∦");
        characters(" <> ", "≸≹");
        characters("≷", "≶");
        characters("≡", "≅");
        characters("⊗", "⨂");
        characters("□", "⬜◻◽▫☐▢");
        characters("■", "⬛◼◾▪");
        characters("○", "◯⚪〇⚬🔴");
        characters("●", "⬤⚫⏺🔵");
        characters(" <| ", "⧏⊲◁≱");
        characters(" |> ", "⧐⊳▷≰");
        characters(" xor ", "⊕");
        characters(":=", "≔");
        characters(" ", "~" + INVISIBLE_PLUS);
        characters("", "$\uFE0E\uFE0F");
    }

    private Spellings() {}

    private static void commands(String spelling, String names) {
        Splitter.on(' ').split(names).forEach(name -> COMMANDS.put(name, spelling));
    }

    private static void characters(String spelling, String all) {
        all.codePoints().forEach(character -> CHARACTERS.put(character, spelling));
    }

    static @Nullable String command(String name) {
        return COMMANDS.get(name);
    }

    static String character(int character) {
        String spelling = CHARACTERS.get(character);
        if (spelling != null) {
            return spelling;
        }
        if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
            return " ";
        }
        if (Character.getType(character) == Character.FORMAT) {
            return "";
        }
        return Character.isDigit(character)
                ? Integer.toString(Character.digit(character, 10))
                : Character.toString(character);
    }
}
