package org.hackenbench.explain;

import java.util.ArrayList;
import java.util.List;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Writes a form in braces, with the option under discussion underlined. */
final class BracesWriter {
    private static final int MOST_OPTIONS = 10;
    private static final int SYMBOLS = 24;

    private BracesWriter() {}

    static Sentence.Maths of(WorkingForm candidate) {
        return marking(candidate, Player.LEFT, -1);
    }

    static Sentence.Maths marking(WorkingForm candidate, Player player, int index) {
        return format -> format.spell("{", "{", "\\{")
                + side(candidate.left(), player == Player.LEFT ? index : -1, format)
                + format.bars(1)
                + side(candidate.right(), player == Player.RIGHT ? index : -1, format)
                + format.spell("}", "}", "\\}");
    }

    private static String side(List<Game> options, int marked, Format format) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < options.size(); i++) {
            if (i < MOST_OPTIONS || i == marked) {
                String name = Printer.foldedName(options.get(i), format, SYMBOLS);
                names.add(i == marked ? format.spell(name, name, "\\underline{" + name + "}") : name);
            } else if (i == MOST_OPTIONS) {
                names.add(Sentence.DOTS.spell(format));
            }
        }
        return String.join(", ", names);
    }
}
