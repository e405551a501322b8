package org.hackenbench.diagram;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.theory.Cloud;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** The scales at which a number line can close in on a game, from the widest to the finest. */
public record NumberScales(LongGame game, List<Scale> all) {
    private static final int MOST_TERMS = 8;
    private static final List<Integer> USUAL_POWERS = List.of(2, 1, 0, -1);

    /**
     * A stretch of the line.
     *
     * @param centre the terms of the game's Left stop that are infinitely larger than the unit
     * @param unit a power of ω, or ↑
     */
    public record Scale(Surreal centre, LongGame unit) {
        /** What a slide keeps. */
        public String id() {
            return Printer.name(unit, Format.TEXT);
        }

        public String name() {
            return Printer.foldedName(unit, Format.UNICODE, 24);
        }
    }

    /** A few powers of ω, all those of the game's first terms, and last of all ↑, which is finer than every number. */
    public static NumberScales of(LongGame game) {
        SortedMap<NormalForm, Rational> terms = new TreeMap<>(Comparator.reverseOrder());
        Surreal rest = game.number();
        while (rest.signum() != 0 && terms.size() < MOST_TERMS) {
            NormalForm.Term term = rest.leading();
            terms.put(term.exponent(), term.coefficient());
            rest = rest.minus(Surreal.of(NormalForm.of(term.coefficient(), term.exponent())));
        }
        for (int power : USUAL_POWERS) {
            NormalForm exponent = NormalForm.of(Rational.of(power));
            if (rest.signum() == 0 || exponent.compareTo(rest.leading().exponent()) > 0) {
                terms.putIfAbsent(exponent, Rational.ZERO);
            }
        }
        List<Scale> all = new ArrayList<>();
        NormalForm centre = NormalForm.ZERO;
        for (Map.Entry<NormalForm, Rational> term : terms.entrySet()) {
            all.add(new Scale(Surreal.of(centre), LongGame.of(Surreal.of(NormalForm.power(term.getKey())))));
            centre = centre.plus(NormalForm.of(term.getValue(), term.getKey()));
        }
        all.add(new Scale(game.number(), LongGame.of(Cloud.ups(BigInteger.ONE))));
        return new NumberScales(game, List.copyOf(all));
    }

    /** The index of a scale by its id. For any other text it is the first at which the game can be told from its neighbours. */
    public int chosen(String id) {
        int index = Iterables.indexOf(all, scale -> scale.id().equals(id));
        if (index >= 0) {
            return index;
        }
        if (game.asNumber().isEmpty() && !game.rest().isHot()) {
            return all.size() - 1;
        }
        int last = Iterables.indexOf(all, scale -> scale.centre.equals(game.number())) - 1;
        int whole = firstUpTo(Surreal.ONE);
        return game.rest().isHot()
                ? whole
                : Math.max(
                        whole,
                        last == all.size() - 2 && game.number().normalForm().isEmpty()
                                ? firstUpTo(game.number().abs()) + 1
                                : last);
    }

    private int firstUpTo(Surreal number) {
        return Iterables.indexOf(all, scale -> scale.unit.number().compareTo(number) <= 0);
    }

    /** The id of the scale that lies so many steps further in. */
    public String zoomed(String id, int steps) {
        return all.get(Ints.constrainToRange(chosen(id) + steps, 0, all.size() - 1))
                .id();
    }

    /** The chosen scale, after as many wider ones as fit. Those go back to ω, or to the game's own size. */
    List<Scale> shown(String id, int most) {
        int last = chosen(id);
        int widest = Math.min(
                firstUpTo(Surreal.OMEGA),
                Iterables.indexOf(
                                all,
                                scale -> scale.centre.signum() != 0
                                        || scale.unit.asNumber().isEmpty())
                        - 1);
        return all.subList(Math.max(last - most + 1, Math.min(last, widest)), last + 1);
    }
}
