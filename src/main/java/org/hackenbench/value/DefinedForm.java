package org.hackenbench.value;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Preconditions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;

/**
 * A form that is known by a name, and so can be among its own subpositions, as in on = {on | }. It is identified by the
 * definitions and not by the name alone, so a name that is defined anew shares no answer with the old one.
 */
public final class DefinedForm extends InternedForm {
    private final Reference reference;
    private final Map<String, Form> definitions;

    private DefinedForm(Reference reference, Map<String, Form> definitions) {
        super(List.of(reference, definitions));
        this.reference = reference;
        this.definitions = definitions;
    }

    static Form of(String name, Map<String, Form> definitions) {
        Preconditions.checkArgument(definitions.containsKey(name), "%s is not defined", name);
        definitions.forEach((defined, body) -> {
            Preconditions.checkArgument(isGuarded(body), "the definition of %s uses a name outside braces", defined);
            names(body)
                    .forEach(used ->
                            Preconditions.checkArgument(definitions.containsKey(used), "%s is not defined", used));
        });
        return intern(new DefinedForm(new Reference(name, false), Map.copyOf(definitions)));
    }

    private static boolean isGuarded(Form form) {
        return form instanceof SumForm sum
                ? sum.terms().stream().allMatch(DefinedForm::isGuarded)
                : form instanceof BracesForm || names(form).findAny().isEmpty();
    }

    private static Stream<String> names(Form form) {
        if (form instanceof Reference used) {
            return Stream.of(used.name());
        }
        return form instanceof InternedForm whole ? whole.parts().stream().flatMap(DefinedForm::names) : Stream.empty();
    }

    /** The name, with a minus before it if this is the negative of what was defined. */
    public String head() {
        return (reference.negated() ? "-" : "") + reference.name();
    }

    /** Whether play from here can come back to a position that it has passed. */
    public boolean isLoopy() {
        return comesBack(reference.name(), new HashSet<>(), new HashSet<>());
    }

    private boolean comesBack(String name, Set<String> path, Set<String> seen) {
        if (!seen.add(name)) {
            return path.contains(name);
        }
        path.add(name);
        boolean back = names(requireNonNull(definitions.get(name))).anyMatch(used -> comesBack(used, path, seen));
        path.remove(name);
        return back;
    }

    private Form body() {
        Form body = bound(requireNonNull(definitions.get(reference.name())));
        return reference.negated() ? body.negate() : body;
    }

    private Form bound(Form form) {
        if (form instanceof Reference used) {
            return intern(new DefinedForm(used, definitions));
        }
        return form instanceof InternedForm whole ? whole.withParts(this::bound) : form;
    }

    @Override
    public List<Form> options(Player player) {
        return body().options(player);
    }

    @Override
    public boolean isListable() {
        return body().isListable();
    }

    @Override
    Form computeNegative() {
        return bound(reference.negate());
    }

    @Override
    Game solve() {
        if (isLoopy()) {
            throw new LimitException("play from " + reference.name() + " need not end, so it is no short game");
        }
        return Game.valueOf(body());
    }

    @Override
    List<Form> parts() {
        return List.of();
    }

    @Override
    Form withParts(UnaryOperator<Form> change) {
        return this;
    }
}
