package org.hackenbench.value;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A shape that is no {@link UpStar}, held as its two sorted lists of options. */
final class BranchingShape extends GameShape {
    private final List<Game> left;
    private final List<Game> right;
    private final Dyadic rightStop;
    private final int depth;
    private final boolean allSmall;
    private final int nimberPlace;
    private final BigInteger largestStar;

    private BranchingShape(List<Game> left, List<Game> right) {
        super(mix(left.hashCode(), right.hashCode()));
        this.left = left;
        this.right = right;
        this.rightStop = bestStop(right, Player.RIGHT);
        int deepest = 0;
        boolean small = true;
        BigInteger star = BigInteger.ZERO;
        for (List<Game> side : List.of(left, right)) {
            for (Game option : side) {
                deepest = Math.max(deepest, option.shape.depth());
                small &= option.isAllSmall();
                star = star.max(option.shape.largestStar());
            }
        }
        this.depth = deepest + 1;
        this.allSmall = small;
        this.nimberPlace = small ? NimberPlace.of(left, right) : 0;
        this.largestStar = star;
    }

    /** The game with these options, which must be canonical already and no number, ups and star. */
    static Game game(List<Game> left, List<Game> right) {
        Dyadic stop = bestStop(left, Player.LEFT);
        return new Game(stop, intern(new BranchingShape(shifted(left, stop.negate()), shifted(right, stop.negate()))));
    }

    /** Where play stops if the player moves first among these options, of which there is at least one. */
    static Dyadic bestStop(List<Game> options, Player player) {
        Dyadic best = options.get(0).stop(player.opponent());
        for (int i = 1; i < options.size(); i++) {
            Dyadic stop = options.get(i).stop(player.opponent());
            best = player == Player.LEFT ? best.max(stop) : best.min(stop);
        }
        return best;
    }

    private static List<Game> shifted(List<Game> options, Dyadic by) {
        Game[] shifted = new Game[options.size()];
        for (int i = 0; i < shifted.length; i++) {
            shifted[i] = options.get(i).plus(by);
        }
        Arrays.sort(shifted, StructuralOrder.INSTANCE);
        return List.of(shifted);
    }

    @Override
    List<Game> options(Player player) {
        return player == Player.LEFT ? left : right;
    }

    @Override
    Dyadic rightStop() {
        return rightStop;
    }

    @Override
    int depth() {
        return depth;
    }

    @Override
    boolean isAllSmall() {
        return allSmall;
    }

    @Override
    int nimberPlace() {
        return nimberPlace;
    }

    @Override
    BigInteger largestStar() {
        return largestStar;
    }

    @Override
    Game computeNegative() {
        return game(negated(right), negated(left));
    }

    private static List<Game> negated(List<Game> options) {
        List<Game> negated = new ArrayList<>(options.size());
        for (Game option : options) {
            negated.add(option.negate());
        }
        return negated;
    }

    @Override
    boolean sameStructure(GameShape other) {
        return other instanceof BranchingShape that && left.equals(that.left) && right.equals(that.right);
    }
}
