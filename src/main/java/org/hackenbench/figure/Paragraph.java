package org.hackenbench.figure;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Words broken into centred lines. */
public final class Paragraph {
    private static final double LEADING = 1.35;

    private Paragraph() {}

    public static Figure of(String text, double width, double size, Role role) {
        List<Mark> lines = new ArrayList<>();
        String line = "";
        for (String word : Splitter.on(CharMatcher.whitespace().or(CharMatcher.javaIsoControl()))
                .omitEmptyStrings()
                .split(text)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (!line.isEmpty() && Typesetter.set(TextRun.words(longer)).width() * size > width) {
                lines.add(line(line, lines.size(), size, role));
                longer = word;
            }
            line = longer;
        }
        if (!line.isEmpty()) {
            lines.add(line(line, lines.size(), size, role));
        }
        return new Figure(lines);
    }

    private static Mark line(String words, int index, double size, Role role) {
        return Mark.of(TextShape.words(words, new Point(0, index * size * LEADING), size), role);
    }
}
