package org.hackenbench.solve;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Compound;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongName;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Player;
import org.hackenbench.value.SidedForm;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.VariantForm;

/** Tells whether both players have the same moves throughout a game tree. */
public final class Impartiality {
    private static final int PARTIZAN = -1;
    private final Map<Form, Integer> trees = new HashMap<>();
    private final Map<Set<Integer>, Integer> numbers = new HashMap<>();

    private Impartiality() {}

    /** Whether it is so by the rules, or as it is written. */
    public static boolean isPlain(Form form) {
        return isPlain(form, new HashSet<>());
    }

    private static boolean isPlain(Form form, Set<Form> seen) {
        if (form instanceof PositionForm tree) {
            return tree.position().isImpartial();
        }
        if (form instanceof Form.Canonical || form instanceof SidedForm) {
            return form.nimHeap().isPresent();
        }
        if (form instanceof LongName || (form instanceof BracesForm && !form.isListable())) {
            return form instanceof LongName.Heap;
        }
        if (form instanceof VariantForm variant) {
            return variant.kind() == VariantForm.Kind.IMPARTIAL
                    || isPlain(variant.parts().get(0), seen);
        }
        if (form instanceof CallForm call) {
            return isPlain(call.result(), seen);
        }
        if (form instanceof SumForm || form instanceof MultipleForm || form instanceof CompoundForm) {
            return !(form instanceof CompoundForm compound && compound.kind() == Compound.SIDE)
                    && form.parts().stream().allMatch(part -> isPlain(part, seen));
        }
        List<Form> options = form.options(Player.LEFT);
        return !seen.add(form)
                || (Set.copyOf(options).equals(Set.copyOf(form.options(Player.RIGHT)))
                        && options.stream().allMatch(option -> isPlain(option, seen)));
    }

    /** The same, but options that are spelt differently may be one tree, as {0|0} and ∗ are. */
    public static boolean of(Form form) {
        return isPlain(form)
                || (!form.isLoopy()
                        && form.components().stream()
                                .allMatch(part -> isPlain(part) || new Impartiality().tree(part) != PARTIZAN));
    }

    /** Equal trees get equal numbers. */
    private int tree(Form form) {
        Integer known = trees.get(form);
        if (known == null) {
            Budget.poll();
            known = side(form, Player.LEFT)
                    .filter(left -> side(form, Player.RIGHT).equals(Optional.of(left)))
                    .map(options -> numbers.computeIfAbsent(options, any -> numbers.size()))
                    .orElse(PARTIZAN);
            trees.put(form, known);
        }
        return known;
    }

    private Optional<Set<Integer>> side(Form form, Player player) {
        Set<Integer> options = new HashSet<>();
        for (Form option : form.options(player)) {
            if (options.add(tree(option)) && options.contains(PARTIZAN)) {
                return Optional.empty();
            }
        }
        return Optional.of(options);
    }
}
