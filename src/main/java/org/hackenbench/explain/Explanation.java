package org.hackenbench.explain;

import java.util.List;
import org.hackenbench.notation.Format;

/** Why an answer is what it is, in one or more steps that were worked out for the game at hand. */
public record Explanation(String title, List<Step> steps) {
    public String plain(Format format) {
        StringBuilder text = new StringBuilder(title).append('\n');
        for (int i = 0; i < steps.size(); i++) {
            text.append(i + 1)
                    .append(". ")
                    .append(steps.get(i).words().plain(format))
                    .append("\n     ")
                    .append(steps.get(i).display().spell(format))
                    .append('\n');
        }
        return text.toString();
    }
}
