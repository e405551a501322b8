package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.plain.Samples;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.file.LectureReader;
import org.hackenbench.workbench.file.LectureWriter;
import org.junit.jupiter.api.Test;

class CourseGamesWindowTest extends WindowFixture {
    @Test
    void aQueenIsDragged() {
        type("Wythoff(2,2)");
        List<Point> squares = table(Role.SQUARE);
        drag(squares.get(8), squares.get(5));
        assertThat(formula()).isEqualTo("Wythoff(1,2)");
        assertThat(value()).isEqualTo(Game.ZERO);
    }

    @Test
    void aCoinIsAddedAndAnotherTurned() {
        type("Nimble(1)");
        click(table(Role.SQUARE).get(3));
        assertThat(formula()).isEqualTo("Nimble(1,3)");
        type("Ruler(\"TTT\")");
        click(table(Role.SQUARE).get(1));
        assertThat(formula()).isEqualTo("Ruler(\"THT\")");
    }

    @Test
    void anEdgeIsDrawnAndAVertexColoured() {
        type("Snort(\"1-2, 2-3, 4\")");
        drag(table(Role.VERTEX).get(2), table(Role.VERTEX).get(3));
        click(table(Role.VERTEX).get(0));
        assertThat(formula()).isEqualTo("Snort(\"1-2, 2-3, 3-4, 1 blue\")");
        assertThat(LectureReader.read(LectureWriter.write(now().lecture()), Samples.EVALUATOR)
                        .lecture()
                        .orElseThrow()
                        .scene()
                        .parts())
                .isEqualTo(now().parts());
    }

    @Test
    void aRuleIsChangedOnThePicture() {
        type("Subtraction([1,2], 6)");
        click(labelled("#table-sheet", "Change the rule…"));
        enter("#reply", "1,4");
        assertThat(formula()).isEqualTo("Subtraction([1,4], 6)");
    }
}
