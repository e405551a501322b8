package org.hackenbench.value;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hackenbench.compute.Budget;
import org.jspecify.annotations.Nullable;

/** Brings a form with canonical options to canonical form: drops dominated options and bypasses reversible ones. */
final class Simplifier {
    private static final Comparator<Game> LEFTS_LIKING = liking(Player.LEFT);
    private static final Comparator<Game> RIGHTS_LIKING = liking(Player.RIGHT);

    private static final int FEW = 8;
    private final List<Game> left;
    private final List<Game> right;
    private final Dyadic leftStop;
    private final Dyadic rightStop;
    private final Map<Game, Boolean> formAtLeast = new HashMap<>();
    private final Map<Game, Boolean> formAtMost = new HashMap<>();

    private Simplifier(List<Game> left, List<Game> right) {
        this.left = left;
        this.right = right;
        this.leftStop = BranchingShape.bestStop(left, Player.LEFT);
        this.rightStop = BranchingShape.bestStop(right, Player.RIGHT);
    }

    static Game canonical(Collection<Game> leftOptions, Collection<Game> rightOptions) {
        Budget.poll();
        List<Game> left = undominated(leftOptions, Player.LEFT);
        List<Game> right = undominated(rightOptions, Player.RIGHT);
        Game known = Recognizer.number(left, right);
        if (known == null) {
            known = Recognizer.upStar(left, right);
        }
        if (known != null) {
            return known;
        }
        Simplifier form = new Simplifier(left, right);
        left = form.irreversible(Player.LEFT);
        right = form.irreversible(Player.RIGHT);
        known = Recognizer.upStar(left, right);
        return known != null ? known : BranchingShape.game(left, right);
    }

    /** By their stops, the best first, so that two options that both lose to a third are seldom compared. */
    private static Comparator<Game> liking(Player player) {
        return (first, second) -> {
            int order = second.stop(player.opponent()).compareTo(first.stop(player.opponent()));
            order = order != 0 ? order : second.stop(player).compareTo(first.stop(player));
            return order != 0 ? order * player.sign() : Integer.compare(first.shape.depth(), second.shape.depth());
        };
    }

    static List<Game> undominated(Collection<Game> options, Player player) {
        List<Game> kept = new ArrayList<>();
        Game[] likelyFirst = options.toArray(new Game[0]);
        Arrays.sort(likelyFirst, player == Player.LEFT ? LEFTS_LIKING : RIGHTS_LIKING);
        for (Game option : likelyFirst) {
            if (kept.size() > FEW) {
                Budget.poll();
            }
            if (!isDominated(option, kept, player)) {
                for (int i = kept.size() - 1; i >= 0; i--) {
                    if (option.isAsGoodAs(kept.get(i), player)) {
                        kept.remove(i);
                    }
                }
                kept.add(option);
            }
        }
        return kept;
    }

    private static boolean isDominated(Game option, List<Game> others, Player player) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).isAsGoodAs(option, player)) {
                return true;
            }
        }
        return false;
    }

    /** Bypassing keeps the form's value, so every test is made against the form as it began. */
    private List<Game> irreversible(Player player) {
        List<Game> kept = new ArrayList<>();
        Set<Game> seen = new HashSet<>(options(player));
        Deque<Game> waiting = new ArrayDeque<>(options(player));
        boolean bypassed = false;
        while (!waiting.isEmpty()) {
            Game option = waiting.pop();
            Game reply = reversingReply(option, player);
            if (reply == null) {
                kept.add(option);
                continue;
            }
            bypassed = true;
            for (Game replacement : reply.options(player)) {
                if (seen.add(replacement)) {
                    waiting.push(replacement);
                }
            }
        }
        return bypassed ? undominated(kept, player) : kept;
    }

    /** A number that would reverse is dominated as well, since the form is no number, so numbers are left alone. */
    private @Nullable Game reversingReply(Game option, Player player) {
        if (!option.isNumber()) {
            for (Game reply : option.options(player.opponent())) {
                if (formIsAsGoodAs(reply, player)) {
                    return reply;
                }
            }
        }
        return null;
    }

    private boolean formIsAsGoodAs(Game game, Player player) {
        Player opponent = player.opponent();
        if (lead(opponent, game.stop(player)) * player.sign() > 0) {
            return true;
        }
        if (lead(player, game.stop(player)) * player.sign() < 0
                || lead(opponent, game.stop(opponent)) * player.sign() < 0) {
            return false;
        }
        Map<Game, Boolean> known = player == Player.LEFT ? formAtLeast : formAtMost;
        Boolean answer = known.get(game);
        if (answer == null) {
            Budget.poll();
            answer = !isRefuted(game, player);
            known.put(game, answer);
        }
        return answer;
    }

    private boolean isRefuted(Game game, Player player) {
        for (Game option : options(player.opponent())) {
            if (game.isAsGoodAs(option, player)) {
                return true;
            }
        }
        if (!game.isNumber()) {
            for (Game option : game.options(player)) {
                if (formIsAsGoodAs(option, player.opponent())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The sign of the form's stop for a player, less a number. */
    private int lead(Player player, Dyadic number) {
        return Integer.signum((player == Player.LEFT ? leftStop : rightStop).compareTo(number));
    }

    private List<Game> options(Player player) {
        return player == Player.LEFT ? left : right;
    }
}
