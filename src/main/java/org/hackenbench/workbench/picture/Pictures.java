package org.hackenbench.workbench.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.analysis.Analyser;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.View;

/** The table as a picture, for export and for explanations. */
public final class Pictures {

    private Pictures() {}

    /** Some of the parts on a table. Winning moves are those of the whole table. */
    public static Picture position(String name, List<Drawing> parts, IntPredicate shown, View view) {
        return new Picture(name, detail -> {
            Sum sum = LectureScene.sum(parts);
            Analysis analysis = detail.moves()
                    ? Analyser.of(sum)
                    : detail.values() ? Analyser.partsOf(sum) : Analysis.starting(sum, Optional.empty());
            Optional<Player> marked =
                    detail.moves() ? view.labels().player().or(() -> Optional.of(Player.LEFT)) : Optional.empty();
            List<Annotation> all = Annotation.of(parts, analysis, marked, detail.values());
            return TablePicture.of(IntStream.range(0, all.size())
                    .filter(shown)
                    .mapToObj(all::get)
                    .map(part ->
                            detail.values() ? part : new Annotation(part.drawing(), Optional.empty(), part.marks()))
                    .toList());
        });
    }
}
