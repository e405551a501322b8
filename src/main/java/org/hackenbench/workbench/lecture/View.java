package org.hackenbench.workbench.lecture;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.diagram.Colouring;
import org.hackenbench.value.Player;

/**
 * How a scene is looked at.
 *
 * @param part the index of the selected part, or -1 for the whole sum
 * @param topic the title of the explanation to show, where one with that title fits
 */
public record View(int part, Labels labels, Reveal reveal, Tab tab, String topic, Lattice lattice, Thermo thermograph) {
    public static final int WHOLE = -1;
    public static final View PLAIN = new View(
            WHOLE,
            Labels.OFF,
            Reveal.MOVES,
            Tab.MOVES,
            "",
            new Lattice(Order.DAY_2, Colouring.RELATION, false, ""),
            new Thermo(false, false, List.of()));

    /** Whether moves are labelled on the picture, and whose winning moves are marked. */
    public enum Labels {
        OFF,
        LEFT,
        RIGHT;

        public Optional<Player> player() {
            return this == OFF ? Optional.empty() : Optional.of(this == LEFT ? Player.LEFT : Player.RIGHT);
        }
    }

    /** What is open under the table. */
    public enum Tab {
        MOVES,
        EXPLAIN,
        TREE,
        COMPARE
    }

    /** Which games the Hasse diagram orders. */
    public enum Order {
        DAY_0,
        DAY_1,
        DAY_2,
        DAY_3,
        /** Day 2, beside the table of its 36 forms. */
        FORMS,
        OPTIONS,
        LIST;

        public static final ImmutableList<Order> DAYS = ImmutableList.of(DAY_0, DAY_1, DAY_2, DAY_3);

        public OptionalInt day() {
            return this == OPTIONS || this == LIST
                    ? OptionalInt.empty()
                    : OptionalInt.of(DAYS.indexOf(this == FORMS ? DAY_2 : this));
        }
    }

    /** The settings of the Hasse diagram. The list is typed games with commas between them. */
    public record Lattice(Order order, Colouring colouring, boolean irreducibles, String list) {
        public Lattice withOrder(Order next) {
            return new Lattice(next, colouring, irreducibles, list);
        }
    }

    /** The settings of the thermograph. Pins are expressions. */
    public record Thermo(boolean belowZero, boolean parts, List<String> pins) {
        public Thermo withPins(List<String> next) {
            return new Thermo(belowZero, parts, List.copyOf(next));
        }
    }

    public View withPart(int next) {
        return new View(next, labels, reveal, tab, topic, lattice, thermograph);
    }

    public View with(Labels next) {
        return new View(part, next, reveal, tab, topic, lattice, thermograph);
    }

    public View togglingLabels() {
        return with(labels == Labels.OFF ? Labels.LEFT : Labels.OFF);
    }

    public View with(Reveal next) {
        return new View(part, labels, next, tab, topic, lattice, thermograph);
    }

    public View with(Tab next) {
        return new View(part, labels, reveal, next, topic, lattice, thermograph);
    }

    public View withTopic(String next) {
        return new View(part, labels, reveal, tab, next, lattice, thermograph);
    }

    public View with(Lattice next) {
        return new View(part, labels, reveal, tab, topic, next, thermograph);
    }

    public View with(Thermo next) {
        return new View(part, labels, reveal, tab, topic, lattice, next);
    }
}
