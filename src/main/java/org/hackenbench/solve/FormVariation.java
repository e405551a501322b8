package org.hackenbench.solve;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.hackenbench.rules.Variations;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.VariantForm;

/** Varies a typed game: it keeps its braces, and each name in them changes to another of its kind. */
final class FormVariation {
    private final Random random;
    private final Map<Form, Form> changed = new HashMap<>();

    FormVariation(Random random) {
        this.random = random;
    }

    /** What was written twice is varied alike, so an impartial form stays impartial. */
    Form of(Form form) {
        Form known = changed.get(form);
        if (known == null) {
            known = varied(form);
            changed.put(form, known);
        }
        return known;
    }

    private Form varied(Form form) {
        if (form instanceof Form.Canonical named) {
            return Form.of(varied(named.value()));
        }
        if (form instanceof BracesForm && form.isListable()) {
            return Form.of(
                    form.options(Player.LEFT).stream().map(this::of).toList(),
                    form.options(Player.RIGHT).stream().map(this::of).toList());
        }
        if (form instanceof SumForm sum) {
            return Form.sum(sum.terms().stream().map(this::of).toList());
        }
        if (form instanceof MultipleForm multiple) {
            return Form.multiple(multiple.count(), of(multiple.unit()));
        }
        if (form instanceof CompoundForm compound) {
            return Form.compound(
                    compound.kind(), compound.parts().stream().map(this::of).toList());
        }
        if (form instanceof VariantForm variant) {
            return VariantForm.of(variant.kind(), of(variant.parts().get(0)));
        }
        if (form instanceof CallForm call && !call.parts().isEmpty()) {
            return call.withFirst(of(call.parts().get(0)));
        }
        return form instanceof PositionForm tree
                ? PositionForm.of(Variations.of(tree.position()).varied(random))
                : form;
    }

    private Game varied(Game value) {
        if (random.nextInt(3) == 0) {
            return value;
        }
        if (!value.isNumberUpStar()) {
            return Game.of(
                    player -> value.options(player).stream().map(this::varied).toList());
        }
        Dyadic number = value.number().signum() == 0 && (!value.isNumber() || random.nextBoolean())
                ? Dyadic.ZERO
                : value.number()
                        .plus(Dyadic.of(random.nextInt(5) - 2, value.number().exponent()));
        return Game.of(number, nudged(value.ups()), nudged(value.star()).abs());
    }

    private BigInteger nudged(BigInteger count) {
        return count.signum() == 0 ? count : count.add(BigInteger.valueOf(random.nextInt(4) - 1L));
    }
}
