package org.hackenbench.workbench.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.hackenbench.rules.Drawing;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;

/** Writes the newest version of the file format. */
public final class LectureWriter {
    static final String FORMAT = "hackenbench";
    static final int VERSION = 1;

    private LectureWriter() {}

    public static byte[] write(Lecture lecture) {
        ObjectNode root = Json.MAPPER
                .createObjectNode()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("open", lecture.current());
        ArrayNode scenes = root.putArray("scenes");
        for (LectureScene scene : lecture.scenes()) {
            ObjectNode entry = scenes.addObject()
                    .put("title", scene.title())
                    .put("caption", scene.caption())
                    .put("formula", scene.formula());
            ArrayNode parts = entry.putArray("parts");
            for (Drawing drawing : scene.parts()) {
                ObjectNode part =
                        parts.addObject().put("position", drawing.position().text());
                drawing.layout().ifPresent(layout -> part.set("layout", Json.MAPPER.valueToTree(layout)));
            }
            entry.set("view", Json.MAPPER.valueToTree(scene.view()));
        }
        return Json.write(root);
    }
}
