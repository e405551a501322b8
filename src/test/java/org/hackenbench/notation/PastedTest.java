package org.hackenbench.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.hackenbench.lang.Evaluator;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.Convention;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mathematics as people paste it gives what its plain spelling does, or a refusal that says what would work. */
class PastedTest {
    private static String answer(String text) {
        return Samples.EVALUATOR.answer(text).print(Format.TEXT);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
   G := {1|0}.; G + G, => 1
   1 &= 1 \\\\ -1 &= -1. => 0 = 0
   1 &= 0 \\\\ -1 &= -1 => 0 = 1
   1 + 1 &= 1 \\\\ &\\quad + 1 => 0 = 0
   \\begin{align} 1 = 1 \\\\ -1 = -1 \\end{align} => 0 = 0
            1 & = & 1 => 0 = 0
   tis &= 1 \\& 0 => 0 = 0
   ^<2> & 0 => (^<2>) & 0
   \\begin{equation}\\label{a} \\uparrow \\not\\leq \\ast \\end{equation} => ^ |> *
   ^ \\not\\parallel * => 0 = 1
   0 ⩽̸ * => 0 = 0
   ^ ≹ * => 0 = 0
   \\{4|0\\}_\\frac12 => cool({4|0}, 1/2)
   -{4|0}₁ => -cool({4|0}, 1)
   Domineering(2x2)_1 => *
   [{4|0}_t for t in 0..2] => [cool({4|0}, t) for t in 0..2]
   \\int^1 1/2 => 1/2
   \\int^2 * + \\int^1 * => heat(*, 2) + heat(*, 1)
   \\int^1_{1*} \\frac12 => overheat(1/2, 1*, 1)
   3.↑* => ^3*
   1*.up => norton(1*, ^)
   U := ^; X := 1/2; X.U => norton(1/2, ^)
   2.Tiny => Tiny(2)
   2.Tiny(1) => Tiny(1) + Tiny(1)
   misereOutcome(2.*2) => misereOutcome(*2 + *2)
   1 ⊕ 2 ⊗ 3 => 0
   *(6 ⊗ 21) => *104
   (1/2)×(-3/4) => -3/8
   1/2·Hackenbush("BR") => 1/4
   a{0|a} - a{0|a} => over + under
   F(n) := a{n|a}; [F(1), F(2)] => [1over, 2over]
   (on + off).GameValue => dud
   Amazons("x|.o.") => Amazons("x##|.o.")
   Domineering("⬜⬛|⬜⬜") => Domineering(".#|..")
   Hackenbush("XOX") => 3/4
   Shove("X.O") => Shove("L.R")
   Col("R-.-R-.-L-.-R-.-R-.") => 7/8
   Snort(".-.-.(-.;-.)") => +-{3|2}
   Snort(Graph("(-;-;-;-)")) => Snort("star 5")
   NodeKayles(":A-----:A;-") => NodeKayles("cycle 5, path 2")
   [Col(Graph.Clique(n)) for n in 1..3] => [*, 0, 0]
   Digraph(".<.b<.", 2, 3) => Digraph("2>1, 3>2 b", 2, 3)
   [G for G in {0,*,^} if G || 0 or G > 0] => [*, ^]
   [G for G in [*n for n in 0..3] if P = outcome(G + *2)] => [*2]
   [n for n in 0..4 if n*2 > 5] => [3, 4]
   {G for G in [0,*,1] if G <> 0 || 1|0} => {*||1|0}
   degree = 3; degree + 1 => 4
   dicot(n) = {n|}; dicot(1) => 2
   degree(on) = on => 0 = 0
   """)
    void aPastedSpellingIsThePlainOne(String pasted, String plain) {
        assertThat(answer(pasted)).isEqualTo(answer(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
   1 &= 1 \\\\ 2 => give it alone
   1 &= 1 & 1/2 &= 2 => one equation to a row
   1.. => expected
   1 \\equiv 1 => write =
   G := {4|0}; G_1 => cool(G, t)
   \\int * => ∫^1 G
   \\int_0^1 * => overheat(G, 0, t)
   ½.↑* => two readings
   1. ↑ => 3.↑
   1/2·↑ => ½.↑
   2 ⊗ *3 => not one of each
   {{0}|{}} => !{{0}|{}}
   (101)_2 => no base
            sqrt{4} => unknown name sqrt
   {0,1,...|} => at least three numbers
   Hackenbush("BRB...") => put what repeats in brackets
   Hackenbush("BXR") => all with X and O
   Domineering(" .|..") => write #
   Digraph(".->.", 1) => one arrow or two
   NodeKayles("L-.") => no colours
   Col("L:A-.-R:A") => both L and R
   [g for g in [0,*]] => capital
   [x for x in [0,1/2]] => capital
   [G for G in 0..3] => lower-case
   [n for n in 0..4 if outcome(*n) > P] => = or !=
   """)
    void aRefusalSaysWhatWouldWork(String text, String advice) {
        assertThatThrownBy(() -> answer(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
   Domineering(".|..") => blocked squares
   F(n) := Domineering("."*n + "|."); F(2) => blocked squares
   Col("L-.") => next to a blue one
   1 <> 2 => write !=
   3.↑* => only the arrows
   ∫^1* => needs braces
   {4|0}_1/2 => as the temperature
   """)
    void whatMightMisleadGetsANote(String text, String note) {
        assertThat(Samples.EVALUATOR.read(text).hints())
                .singleElement()
                .asString()
                .contains(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Domineering(\"..|.#\")", "Domineering(2x3)", "Col(\":L-.\")", "^ <> *", "\\int^1 *", "3.↑"})
    void plainSpellingsGetNoNote(String text) {
        assertThat(Samples.EVALUATOR.read(text).hints()).isEmpty();
    }

    @Test
    void aTableFiltersByItsWayOfPlayingAndARuleByValues() {
        Evaluator misere = Samples.EVALUATOR.under(Convention.MISERE);
        assertThat(misere.answer("[n for n in 0..3 if Nim(n,n) = 0]").print(Format.TEXT))
                .isEqualTo("[0, 1]");
        assertThat(misere.answer("[n for n in 0..3 if outcome(*n) = P]").print(Format.TEXT))
                .isEqualTo("[1]");
        assertThat(misere.answer("F(n) := {0 if Nim(n,n) = 0}; outcome(F(2))").print(Format.TEXT))
                .isEqualTo("P");
        assertThat(misere.answer("6 ⊗ 21").print(Format.TEXT)).isEqualTo("104");
    }

    @Test
    void aTableOverGamesIsHeadedByThem() {
        Tabulation table = Tabulation.of("G + H for G in [1, ^] for H in [*, 0]", false, Samples.EVALUATOR);
        assertThat(table.cells())
                .map(cell -> Printer.form(table.inRow(cell.row()), Format.TEXT) + " "
                        + Printer.form(table.inColumn(cell.column()), Format.TEXT) + " "
                        + table.solve(cell).answer().orElseThrow().print(Format.TEXT))
                .containsExactly("1 * 1*", "1 0 1", "^ * ^*", "^ 0 ^");
    }

    @Test
    void scriptsInADefinitionAreTypesetAsScripts() {
        Definition rule = Samples.EVALUATOR
                .read("F(G) := ∫_{1*}^2 (G)_1 + 2 ⊗ 3")
                .definitions()
                .get(0);
        assertThat(DefinitionTex.of(rule))
                .contains("\\int", "^{2}", "_{1}", "\\otimes")
                .doesNotContain("?", "uparrow");
    }
}
