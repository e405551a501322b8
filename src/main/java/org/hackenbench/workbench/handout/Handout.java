package org.hackenbench.workbench.handout;

import com.google.common.base.Strings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.Exported;
import org.hackenbench.export.FileKind;
import org.hackenbench.export.Latex;
import org.hackenbench.figure.Figure;
import org.hackenbench.rules.Drawing;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.file.DiskWork;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PositionPane;
import org.hackenbench.workbench.pane.ThermographPane;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.slide.Slides;

/** All the scenes of a lecture as a folder of figures, with one LaTeX file that shows them. */
public final class Handout {
    private Handout() {}

    /** The files by name. Each scene has its position, and its thermograph if it is hot and answers are wanted. */
    public static Map<String, Exported> of(
            Lecture lecture, Evaluator evaluator, Picture.Detail detail, FileKind kind, ExportStyle finish) {
        Map<String, Exported> files = new LinkedHashMap<>();
        List<Latex.Section> sections = new ArrayList<>();
        for (LectureScene scene : lecture.scenes()) {
            String stem = Strings.padStart(String.valueOf(sections.size() + 1), 2, '0') + "-"
                    + FileKind.slug(scene.words().plainTitle());
            State state = State.of(scene.selecting(View.WHOLE));
            Map<String, Picture> pictures = new LinkedHashMap<>();
            if (!Slides.chosen(scene).panes().isEmpty()
                    || !scene.parts().stream().allMatch(Drawing::isBlank)) {
                pictures.put(stem, new PositionPane().pictures(state, evaluator).get(0));
            }
            if (detail.values() && !detail.blank() && state.subject().value().isHot()) {
                pictures.put(
                        stem + "-thermograph",
                        new ThermographPane().pictures(state, evaluator).get(0));
            }
            pictures.forEach((name, picture) -> {
                Figure figure =
                        picture.figure(new Picture.Detail(detail.values(), detail.moves(), detail.blank(), "", ""));
                EnumSet.of(kind, FileKind.TIKZ)
                        .forEach(each -> files.put(name + each.ending(), each.write(figure, finish)));
            });
            sections.add(new Latex.Section(
                    scene.words().title(),
                    scene.words().text(),
                    pictures.keySet().stream()
                            .map(name -> name + FileKind.TIKZ.ending())
                            .toList()));
        }
        files.put("handout.tex", Latex.handout(sections));
        return files;
    }

    /** A new folder within another, so that no earlier export, which may have been edited, is replaced. */
    public static Path freshFolder(Path parent) {
        Path folder = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> parent.resolve(n == 1 ? "handout" : "handout-" + n))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        DiskWork<Path> create = () -> Files.createDirectory(folder);
        return create.unchecked();
    }
}
