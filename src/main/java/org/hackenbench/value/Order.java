package org.hackenbench.value;

import java.math.BigInteger;
import java.util.List;
import org.hackenbench.compute.Budget;

/** Decides G ≤ H. The stops and the nimbers settle most cases, and the rest are played out and cached. */
final class Order {
    private static final OrderCache KNOWN = new OrderCache();

    private Order() {}

    /** Whether low ≤ high + lead. */
    static boolean atMost(GameShape low, GameShape high, Dyadic lead) {
        // G ≤ H needs both stops in order, and LS(G) < RS(H) is enough.
        if (lead.signum() < 0) {
            return false;
        }
        Dyadic highStop = lead.plus(high.rightStop());
        if (highStop.signum() > 0 || low.is(high)) {
            return true;
        }
        if (low.rightStop().compareTo(highStop) > 0) {
            return false;
        }
        if (low instanceof UpStar a && high instanceof UpStar b) {
            return a.isAtMost(b);
        }
        if (low.isAllSmall() && high.isAllSmall()) {
            if (NimberPlace.proves(low.nimberPlace(), high.nimberPlace())) {
                return true;
            }
            if (NimberPlace.refutes(low.nimberPlace(), high.nimberPlace())) {
                return false;
            }
        }
        return played(nearest(low, high), nearest(high, low), lead);
    }

    /** Remote star theorem: all nimbers beyond those in a game compare with it alike, so the least stands for all. */
    private static GameShape nearest(GameShape shape, GameShape other) {
        if (shape instanceof UpStar plain && plain.ups.signum() == 0 && plain.star.compareTo(other.largestStar()) > 0) {
            return UpStar.of(BigInteger.ZERO, other.largestStar().add(BigInteger.ONE));
        }
        return shape;
    }

    /** The definition. A number's shape has no options, which is sound by the number avoidance theorem. */
    private static boolean played(GameShape low, GameShape high, Dyadic lead) {
        Boolean known = KNOWN.get(low, high, lead);
        if (known != null) {
            return known;
        }
        Budget.poll();
        boolean answer = !refuted(low, high, lead);
        KNOWN.put(low, high, lead, answer);
        return answer;
    }

    private static boolean refuted(GameShape low, GameShape high, Dyadic lead) {
        List<Game> lefts = low.options(Player.LEFT);
        for (int i = 0; i < lefts.size(); i++) {
            Game option = lefts.get(i);
            if (atMost(high, option.shape, option.offset.minus(lead))) {
                return true;
            }
        }
        List<Game> rights = high.options(Player.RIGHT);
        for (int i = 0; i < rights.size(); i++) {
            Game option = rights.get(i);
            if (atMost(option.shape, low, option.offset.plus(lead).negate())) {
                return true;
            }
        }
        return false;
    }
}
