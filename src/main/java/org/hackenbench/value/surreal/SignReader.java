package org.hackenbench.value.surreal;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hackenbench.compute.Budget;

/** Reads {@link Signs} a run at a time. A cycle never runs out so: its reader comes back to a place, and then leaves it. */
final class SignReader {
    private final Deque<Signs.Piece> rest;
    /** For each time that a cycle was opened, how many pieces stood after it. */
    private final List<Integer> opened = new ArrayList<>();

    SignReader(Signs signs) {
        rest = new ArrayDeque<>(signs.pieces());
    }

    /** The longest common beginning. Where both go round together, it goes round too. */
    static Signs.Fork fork(SignReader one, SignReader other) {
        record Visit(int pieces, int oneLaps, int otherLaps) {}
        List<Signs.Piece> shared = new ArrayList<>();
        Map<List<Signs>, Visit> visits = new HashMap<>();
        int laps = 0;
        while (one.hasNext() && other.hasNext() && one.sign() == other.sign()) {
            Signs.Run run = one.peek().length().isBelow(other.peek().length()) ? one.peek() : other.peek();
            Visit earlier = laps == one.laps() + other.laps()
                    ? null
                    : visits.putIfAbsent(
                            List.of(one.rest(), other.rest()), new Visit(shared.size(), one.laps(), other.laps()));
            laps = one.laps() + other.laps();
            if (earlier == null) {
                shared.add(run);
                one.drop(run.length());
                other.drop(run.length());
            } else {
                List<Signs.Piece> lap = shared.subList(earlier.pieces, shared.size());
                Signs round = new Signs(lap).forEver();
                lap.clear();
                shared.addAll(round.pieces());
                visits.values().removeIf(visit -> visit.pieces >= earlier.pieces);
                one.leave(earlier.oneLaps);
                other.leave(earlier.otherLaps);
            }
        }
        return new Signs.Fork(new Signs(shared), one.rest(), other.rest());
    }

    boolean hasNext() {
        return !rest.isEmpty();
    }

    private int sign() {
        return new Signs(List.of(rest.element())).first();
    }

    /** The whole of the next run. */
    Signs.Run peek() {
        Budget.poll();
        Signs.Run run = open();
        while (hasNext() && sign() == run.sign()) {
            run = new Signs.Run(run.sign(), run.length().then(open().length()));
        }
        rest.push(run);
        return run;
    }

    private Signs.Run open() {
        while (rest.element() instanceof Signs.Cycle cycle) {
            opened.add(rest.size() - 1);
            Lists.reverse(cycle.body().pieces()).forEach(rest::push);
        }
        if (rest.element() instanceof Signs.Unwritten unwritten) {
            throw unwritten.refusal();
        }
        return (Signs.Run) rest.pop();
    }

    Signs.Run take() {
        Signs.Run run = peek();
        rest.pop();
        return run;
    }

    void putBack(int sign, Ordinal length) {
        if (!length.isZero()) {
            rest.push(new Signs.Run(sign, length));
        }
    }

    /** Passes over a beginning of the next run. */
    void drop(Ordinal length) {
        Signs.Run run = take();
        putBack(run.sign(), run.length().after(length));
    }

    Signs rest() {
        return new Signs(List.copyOf(rest));
    }

    /** How often it has opened a cycle. */
    int laps() {
        return opened.size();
    }

    /** Goes past the end of the outermost cycle that it has opened since it had made so many laps. */
    void leave(int laps) {
        int after = Collections.min(opened.subList(laps, opened.size()));
        while (rest.size() > after) {
            rest.pop();
        }
    }
}
