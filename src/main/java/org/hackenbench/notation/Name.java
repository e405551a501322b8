package org.hackenbench.notation;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Uptimal;
import org.jspecify.annotations.Nullable;

/** What the books call a value, where they have a name for it. */
sealed interface Name {
    /** A name with no other game inside, such as ½↑∗ or ↑². */
    record Plain(String text) implements Name {}

    /** A number plus {0 ‖ 0 | -G}, for a positive G, or a number plus its negative. */
    record Tiny(Dyadic number, Player owner, Game subscript) implements Name {}

    /** The game ±(options). */
    record Symmetric(List<Game> options) implements Name {}

    static @Nullable Name of(Game game, Format format) {
        if (game.isNumber()) {
            return new Plain(format.number(game.number()));
        }
        if (format == Format.BRACES) {
            return game.isNimber() ? new Plain(format.star(game.star())) : null;
        }
        if (game.isNumberUpStar()) {
            return new Plain(format.leading(game.number()) + format.ups(game.ups()) + format.star(game.star()));
        }
        Name small = game.isHot()
                ? null
                : small(game.number(), game.plus(game.number().negate()), format);
        return small == null && game.equals(game.negate()) ? new Symmetric(game.options(Player.LEFT)) : small;
    }

    private static @Nullable Name small(Dyadic number, Game small, Format format) {
        for (boolean starred : new boolean[] {false, true}) {
            Optional<Uptimal> uptimal = Uptimal.recognize(small, starred);
            if (uptimal.isPresent()) {
                String star = starred ? format.star(BigInteger.ONE) : "";
                return new Plain(format.leading(number) + format.uptimal(uptimal.get()) + star);
            }
        }
        for (Player owner : Player.values()) {
            Game threat = onlyReply(small, owner);
            Game loss = threat == null ? null : onlyReply(threat, owner);
            if (loss != null && loss.stop(owner).signum() == -owner.sign()) {
                return new Tiny(number, owner, loss.signed(owner.opponent()));
            }
        }
        return null;
    }

    /** The H for which the game is {0 | H}, seen from the owner's side. */
    private static @Nullable Game onlyReply(Game game, Player owner) {
        List<Game> replies = game.isNumberUpStar() ? List.of() : game.options(owner.opponent());
        return replies.size() == 1 && game.options(owner).equals(List.of(Game.ZERO)) ? replies.get(0) : null;
    }
}
