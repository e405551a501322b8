package org.hackenbench.workbench.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.hackenbench.workbench.lecture.Lecture;

/** Writes the newest version of the file format. */
public final class LectureWriter {
    static final String FORMAT = "hackenbench";
    static final int VERSION = 2;

    private LectureWriter() {}

    public static byte[] write(Lecture lecture) {
        ObjectNode root = Json.MAPPER
                .createObjectNode()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("open", lecture.current());
        ArrayNode scenes = root.putArray("scenes");
        lecture.scenes().forEach(scene -> scenes.add(SceneFormat.write(scene)));
        return Json.write(root);
    }
}
