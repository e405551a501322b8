package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.junit.jupiter.api.Test;

class EndlessStalksTest extends WindowFixture {
    private Point highest(Role role) {
        return Collections.min(onCanvas(role), Comparator.comparingDouble(Point::y));
    }

    private String canvas() {
        return Drawing.sum(now().parts()).text();
    }

    @Test
    void theTopOfAStalkIsRepeatedNestedAndUndone() {
        type("Hackenbush(BRRB)");
        holding(KeyCode.SHIFT, () -> {
            click(highest(Role.RIGHT));
            click(highest(Role.LEFT));
        });
        keys(KeyCode.Z);
        assertThat(formula()).isEqualTo("Hackenbush(\"BR[RB]\")");
        assertThat(words("#value-name")).containsAnyOf("⅓", "1/3");
        keys(KeyCode.Z);
        assertThat(formula()).isEqualTo("Hackenbush(\"BR[[RB]]\")");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(formula()).isEqualTo("Hackenbush(\"BR[RB]\")");
        rightClick(onCanvas(Role.RIGHT).get(1));
        click("Stop repeating  (Shift+Z)");
        assertThat(formula()).isEqualTo("Hackenbush(\"BRRB\")");
    }

    @Test
    void anEdgeIsRepeatedFromItsMenuAndMoreIsDrawnOnTop() {
        type("Hackenbush(B)");
        keys(KeyCode.Z);
        assertThat(words("#notices")).contains("first select the edges");
        rightClick(highest(Role.LEFT));
        click("Repeat for ever: an infinite stalk  (Z)");
        click("#red");
        assertThat(formula()).isEqualTo("Hackenbush(\"[B]\")");
        keys(KeyCode.ESCAPE);
        drag(highest(Role.VERTEX), highest(Role.VERTEX).plus(50, -10));
        assertThat(formula()).isEqualTo("Hackenbush(\"[B]R\")");
    }

    @Test
    void aNumberIsDrawnAsItsStalkOrTheReasonIsGiven() {
        type("omega - 1");
        keys(KeyCode.SHORTCUT, KeyCode.K);
        assertThat(formula()).isEqualTo("Hackenbush(\"[B]R\")");
        type("omega^omega");
        keys(KeyCode.SHORTCUT, KeyCode.K);
        assertThat(words("#notices")).contains("no word with brackets spells it");
        assertThat(formula()).isEqualTo("omega^omega");
    }

    @Test
    void aClickOnAnEdgeInSightCutsThere() {
        type("Hackenbush(\"[B]\") + Hackenbush(\"[R]\")");
        click("#play");
        List<Point> edges = onCanvas(Role.LEFT);
        click(edges.get(2));
        assertThat(canvas()).isEqualTo("Hackenbush(\"BB\") + Hackenbush(\"RR\")");
        assertThat(onCanvas(Role.LEFT).get(1).distance(edges.get(1))).isLessThan(1);
        assertThat(words("#standing")).contains("at most 2 moves");
    }

    @Test
    void aClickFarUpAsksHowFarAndSoDoesOneOnTheStump() {
        type("Hackenbush(\"[B]\") + Hackenbush(\"[R]\")");
        click("#play");
        click(highest(Role.LEFT));
        enter("#reply", "100");
        assertThat(canvas()).contains('"' + "B".repeat(100) + '"', '"' + "R".repeat(100) + '"');
        assertThat(onCanvas(Role.LEFT)).hasSizeLessThan(15);
        click(highest(Role.LEFT));
        enter("#reply", "57");
        assertThat(canvas()).contains('"' + "B".repeat(57) + '"', '"' + "R".repeat(57) + '"');
    }

    @Test
    void theKeysAloneDrawOmegaMinusOne() {
        type("Hackenbush(\"\")");
        run(() -> node("#canvas-sheet").requestFocus());
        Stream.of(KeyCode.N, KeyCode.Z, KeyCode.R, KeyCode.N).forEach(this::keys);
        assertThat(formula()).isEqualTo("Hackenbush(\"[B]R\")");
    }

    @Test
    void heightsCountFromTheGround() {
        type("1/3 + 1/3 + 1/3 = 1");
        keys(KeyCode.SHORTCUT, KeyCode.K);
        assertThat(canvas()).startsWith("Hackenbush(\"BR[RB]\") + ".repeat(3));
        type("Hackenbush(\"BR[RB]\") + Hackenbush(\"RRRR\")");
        click("#play");
        click(highest(Role.LEFT));
        enter("#reply", "5");
        assertThat(now().match().orElseThrow().turns().get(0).words()).endsWith("cut at height 5");
        assertThat(now().match().orElseThrow().turns().get(0).move().result().text())
                .startsWith("Hackenbush(\"BRRBR\")");
    }
}
