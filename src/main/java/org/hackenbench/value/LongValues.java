package org.hackenbench.value;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.value.surreal.Gap;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** The values of forms that have infinitely many positions, under normal play. */
final class LongValues {
    private static final Memo<Form, LongGame> KNOWN = new Memo<>((form, value) -> 1000);

    private LongValues() {}

    static LongGame of(Form form) {
        if (form instanceof LongName.Numeral number) {
            return LongGame.of(number.value());
        }
        return form instanceof LongName.Heap heap ? LongGame.nimber(heap.size()) : KNOWN.get(form, LongValues::solve);
    }

    private static LongGame solve(Form form) {
        if (form instanceof Form.Ruled position) {
            return position.solveLong();
        }
        if (form instanceof SumForm sum) {
            return sum.terms().stream().map(LongGame::valueOf).reduce(LongGame.ZERO, LongGame::plus);
        }
        if (form instanceof MultipleForm multiple) {
            return of(multiple.unit()).times(multiple.count());
        }
        if (form instanceof CallForm call) {
            return of(call.result());
        }
        if (form instanceof BracesForm braces) {
            return braces(braces);
        }
        if (form instanceof CompoundForm compound && compound.kind() == Compound.ORDINAL) {
            return colon(
                    compound.parts().get(0),
                    LongGame.valueOf(Form.compound(
                            Compound.ORDINAL,
                            compound.parts().subList(1, compound.parts().size()))));
        }
        throw new LimitException(
                "a game with infinitely many positions stands only in braces, in ordinary sums and in ordinal sums");
    }

    /** The simplicity theorem: if a number is above or confused with all of Left's options, and likewise for Right, the simplest is the value. */
    private static LongGame braces(BracesForm form) {
        boolean dots = form.parts().stream().anyMatch(LongName.Dots.class::isInstance);
        Optional<LongGame> translated = dots
                ? Optional.empty()
                : translated(form, Surreal.ZERO)
                        .or(() -> translated(
                                        form,
                                        LongGame.valueOf(form.parts().get(0)).number())
                                .filter(value -> value.asNumber().isEmpty()));
        return translated
                .or(() -> bound(form, Player.LEFT)
                        .simplestBelow(bound(form, Player.RIGHT).negate())
                        .map(LongGame::of))
                .or(() -> dots ? Optional.empty() : mex(form))
                .orElseThrow(
                        () -> new LimitException(
                                "no number lies between these options, and the game is no number plus a short game, so its value is out of reach"));
    }

    /** The gap above which the numbers are no worse for a player than having to move, as that player sees numbers. */
    private static Gap bound(BracesForm form, Player player) {
        return form.asWritten(player).stream()
                .map(option -> option instanceof LongName.Dots dots
                        ? (player == Player.LEFT ? dots.terms() : dots.terms().negate()).top()
                        : LongGame.valueOf(option).signed(player).threshold().negate())
                .max(Comparator.naturalOrder())
                .orElse(Gap.BOTTOM);
    }

    /** Number translation, if each option is this number plus a short game. Unless the number is 0, the game must be no number. */
    private static Optional<LongGame> translated(BracesForm form, Surreal number) {
        Function<Form, Optional<Game>> moved =
                option -> LongGame.valueOf(option).plus(number.negate()).asShort();
        return form.parts().stream().map(moved).allMatch(Optional::isPresent)
                ? Optional.of(LongGame.of(Game.of(player -> Lists.transform(
                                form.asWritten(player),
                                option -> moved.apply(option).orElseThrow())))
                        .plus(number))
                : Optional.empty();
    }

    /** The mex rule. Of finitely many heaps, the infinite ones cannot matter. */
    private static Optional<LongGame> mex(BracesForm form) {
        Function<Player, Set<LongGame>> options =
                player -> form.asWritten(player).stream().map(LongGame::valueOf).collect(toSet());
        Set<LongGame> heaps = options.apply(Player.LEFT);
        return heaps.equals(options.apply(Player.RIGHT))
                        && heaps.stream().allMatch(heap -> heap.asHeap().isPresent())
                ? Optional.of(LongGame.of(Game.of(player ->
                        heaps.stream().flatMap(heap -> heap.asShort().stream()).toList())))
                : Optional.empty();
    }

    /** The form of the base matters, so it must be the name of a number or a heap, unless both are short in effect. */
    private static LongGame colon(Form base, LongGame branch) {
        if (!base.isLong() && branch.asShort().isPresent()) {
            return LongGame.of(OrdinalSum.of(base, branch.requireShort()));
        }
        Form name = base instanceof CallForm call ? call.result() : base;
        return Optional.of(name)
                .filter(any -> name instanceof Form.Canonical || name instanceof LongName)
                .map(LongGame::valueOf)
                .flatMap(value -> value.asNumber()
                        .flatMap(number -> branch.onStalk(Signs.of(number)))
                        .or(() -> value.asHeap()
                                .flatMap(lower -> branch.asHeap().map(lower::then))
                                .map(LongGame::nimber)))
                .orElseThrow(
                        () -> new LimitException(
                                "an infinite ordinal sum is worked out only for a heap on a heap, or for a number, with any all-small game, on the name of a number"));
    }
}
