package org.hackenbench.value;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A function of some forms, such as cool(G, 1), not yet worked out. It stands for its result's canonical form. */
public final class CallForm extends InternedForm {
    private final String function;
    private final List<Form> arguments;
    private final boolean negated;
    private final Function<List<Form>, Game> body;

    CallForm(String function, List<Form> arguments, boolean negated, Function<List<Form>, Game> body) {
        super(List.of(function, arguments, negated));
        this.function = function;
        this.arguments = arguments;
        this.negated = negated;
        this.body = body;
    }

    /** The function's name, with a minus before it if this is the negative of its result. */
    public String head() {
        return (negated ? "-" : "") + function;
    }

    public List<Form> arguments() {
        return arguments;
    }

    /** The same function of another first argument. */
    public Form withFirst(Form first) {
        return intern(new CallForm(
                function,
                Stream.concat(Stream.of(first), arguments.stream().skip(1)).toList(),
                negated,
                body));
    }

    @Override
    public List<Form> options(Player player) {
        return Form.of(Game.valueOf(this)).options(player);
    }

    @Override
    public boolean isListable() {
        return false;
    }

    @Override
    Form computeNegative() {
        return intern(new CallForm(function, arguments, !negated, body));
    }

    @Override
    Game solve() {
        return negated ? Game.valueOf(negate()).negate() : body.apply(arguments);
    }

    @Override
    List<Form> parts() {
        return arguments;
    }

    @Override
    Form withParts(UnaryOperator<Form> change) {
        return intern(new CallForm(function, arguments.stream().map(change).toList(), negated, body));
    }
}
