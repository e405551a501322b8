package org.hackenbench.workbench.formula;

import com.google.common.base.Splitter;
import java.util.function.Function;

/**
 * A function of the notation.
 *
 * @param parameters as they are written in its line of help, with commas between them
 * @param measures whether it tells something about its argument, and does not make a new game
 * @param givesGame whether its answer can stand inside another expression
 */
public record Builtin(
        String name,
        String parameters,
        String help,
        String example,
        boolean measures,
        boolean givesGame,
        Function<Invocation, Answer> body) {
    public String signature() {
        return name + "(" + parameters + ")";
    }

    int arity() {
        return Splitter.on(',').splitToList(parameters).size();
    }
}
