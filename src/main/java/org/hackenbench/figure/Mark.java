package org.hackenbench.figure;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One shape in a figure.
 *
 * @param pick what a click on it names, if anything
 * @param faded whether it is drawn as a ghost
 */
public record Mark(Shape shape, Role role, @Nullable String pick, boolean faded) {
    public static Mark of(Shape shape, Role role) {
        return new Mark(shape, role, null, false);
    }

    public static Mark of(Shape shape, Role role, String pick) {
        return new Mark(shape, role, pick, false);
    }

    public Mark fadedIf(boolean fade) {
        return new Mark(shape, role, pick, faded || fade);
    }

    public boolean isAmong(Set<String> picks) {
        return pick != null && picks.contains(pick);
    }

    public Mark placed(Placement placement) {
        return new Mark(shape.placed(placement), role, pick, faded);
    }
}
