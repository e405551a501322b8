package org.hackenbench.value;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A function of some forms, such as cool(G, 1), not yet worked out. A result that is a value stands for its canonical
 * form.
 */
public final class CallForm extends InternedForm {
    private final String function;
    private final List<Form> arguments;
    private final boolean negated;
    private volatile @Nullable Form result;
    private final Function<List<Form>, Form> body;

    CallForm(String function, List<Form> arguments, boolean negated, Function<List<Form>, Form> body) {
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

    /** Works the function out, which may be slow. */
    public Form result() {
        Form known = result;
        if (known == null) {
            known = negated ? ((CallForm) negate()).result().negate() : body.apply(arguments);
            result = known;
        }
        return known;
    }

    @Override
    public List<Form> options(Player player) {
        return result().options(player);
    }

    @Override
    public List<Form> components() {
        return result().components();
    }

    @Override
    public boolean hasEnded() {
        return result().hasEnded();
    }

    @Override
    public boolean isRecursive() {
        return false;
    }

    @Override
    boolean findLoop() {
        return result().isLoopy();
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
        return Game.valueOf(result());
    }

    @Override
    List<Form> parts() {
        return arguments;
    }
}
