package org.hackenbench.theory;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A form on its way to being canonical. Its options are canonical already, but may repeat. */
public record WorkingForm(List<Game> left, List<Game> right) {
    public WorkingForm {
        left = List.copyOf(left);
        right = List.copyOf(right);
    }

    /** The form with each option replaced by its value. */
    public static WorkingForm of(Form form) {
        return new WorkingForm(values(form, Player.LEFT), values(form, Player.RIGHT));
    }

    private static List<Game> values(Form form, Player player) {
        return form.options(player).stream().map(Game::valueOf).toList();
    }

    public List<Game> options(Player player) {
        return player == Player.LEFT ? left : right;
    }

    public int size() {
        return left.size() + right.size();
    }

    public Game value() {
        return Game.of(left, right);
    }

    public Form form() {
        return Form.of(Lists.transform(left, Form::of), Lists.transform(right, Form::of));
    }

    /** This form with one option replaced by none, one or several. */
    WorkingForm replacing(Player player, int index, List<Game> instead) {
        List<Game> options = new ArrayList<>(options(player));
        options.remove(index);
        options.addAll(index, instead);
        return player == Player.LEFT ? new WorkingForm(options, right) : new WorkingForm(left, options);
    }

    /** A valid step, deletions before bypasses. There is none exactly when the form is canonical. */
    public Optional<Rewrite> next() {
        return domination().or(this::reversal);
    }

    public Optional<Rewrite> domination() {
        for (Player player : Player.values()) {
            for (int index = options(player).size() - 1; index >= 0; index--) {
                Budget.poll();
                for (int by = 0; by < options(player).size(); by++) {
                    Rewrite deletion = new Rewrite.Deletion(this, player, index, by);
                    if (deletion.isValid()) {
                        return Optional.of(deletion);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Rewrite> reversal() {
        Game value = value();
        for (Player player : Player.values()) {
            for (int index = 0; index < options(player).size(); index++) {
                List<Game> replies = options(player).get(index).options(player.opponent());
                for (int reply = 0; reply < replies.size(); reply++) {
                    if (value.isAsGoodAs(replies.get(reply), player)) {
                        return Optional.of(new Rewrite.Bypass(this, player, index, reply));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
