package org.hackenbench.theory;

import java.util.List;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A step of simplification that someone proposes. If it is valid, it keeps the value. */
public sealed interface Rewrite {
    WorkingForm before();

    Player player();

    /** Which of the player's options goes. */
    int index();

    /** The step is valid if the player likes this game at least as much as the {@linkplain #worse worse} one. */
    Game better();

    Game worse();

    /** What takes the option's place. */
    List<Game> instead();

    default Game option() {
        return before().options(player()).get(index());
    }

    default boolean isValid() {
        return better().isAsGoodAs(worse(), player());
    }

    /** Deletes an option that another of the same player dominates. */
    record Deletion(WorkingForm before, Player player, int index, int by) implements Rewrite {
        @Override
        public Game better() {
            return before.options(player).get(by);
        }

        @Override
        public Game worse() {
            return option();
        }

        @Override
        public boolean isValid() {
            return by != index && Rewrite.super.isValid();
        }

        @Override
        public List<Game> instead() {
            return List.of();
        }
    }

    /** Replaces an option that reverses through one of the opponent's replies by that reply's options. */
    record Bypass(WorkingForm before, Player player, int index, int reply) implements Rewrite {
        @Override
        public Game better() {
            return before.value();
        }

        @Override
        public Game worse() {
            return option().options(player.opponent()).get(reply);
        }

        @Override
        public List<Game> instead() {
            return worse().options(player);
        }
    }
}
