package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notation.Format;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;

class InfiniteHeapsTest extends WindowFixture {
    @Test
    void aHeapIsMadeInfiniteByTypingItsSize() {
        type("Nim(20,5)");
        click(onCanvas(Role.COUNTER).get(0));
        enter("#reply", "omega + 3");
        assertThat(formula()).isEqualTo("Nim(omega + 3, 5)");
        click(onCanvas(Role.COUNTER).get(0));
        enter("#reply", "ω+1");
        assertThat(now().analysis().value().known().orElseThrow().brief(Format.TEXT, 20))
                .isEqualTo("*2");
        assertThat(LectureReader.read(LectureWriter.write(now().lecture()), Samples.EVALUATOR)
                        .lecture()
                        .orElseThrow()
                        .slide()
                        .parts())
                .isEqualTo(now().parts());
    }

    @Test
    void aClickInAnInfiniteHeapAsksHowFarAndTheMachineMatchesIt() {
        type("Nim(omega, omega)");
        assertThat(now().analysis().moves().known().orElseThrow())
                .hasSize(4)
                .allMatch(move -> !move.wins() && move.option().move().family().isPresent());
        click("#play");
        click(onCanvas(Role.COUNTER).get(0));
        enter("#reply", "1000000");
        until(() -> now().match().orElseThrow().cursor() == 2);
        assertThat(Drawing.sum(now().parts()).text()).isEqualTo("Nim(1000000,1000000)");
        until(() -> words("#standing").contains("at most 2000000 moves"));
    }

    @Test
    void aTypedNumberAsksWhichOfItsOptionsIsMeant() {
        type("omega - omega");
        click("#play");
        click(onCanvas(Role.INK).get(0));
        enter("#reply", "41");
        until(() -> now().match().orElseThrow().cursor() == 2);
        assertThat(Drawing.sum(now().parts()).text()).isEqualTo("41 - 41");
    }
}
