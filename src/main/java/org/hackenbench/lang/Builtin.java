package org.hackenbench.lang;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.solve.Convention;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.jspecify.annotations.Nullable;

/**
 * A function of the notation.
 *
 * @param parameters their letters in its line of help
 * @param convention the one way of playing that it is about
 * @param body throws {@link ArgumentException} if an argument will not do
 */
public record Builtin(
        String name,
        List<String> parameters,
        Kind kind,
        Convention convention,
        String help,
        String example,
        Function<List<Form>, Answer> body)
        implements CallForm.Function {
    private static final String MORE = "…";

    /** What a function gives. */
    public enum Kind {
        /** Words or signs about its first argument, which must stand alone. */
        STATEMENT,
        /** A number that tells of its first argument. */
        MEASURE,
        /** A game that tells of its first argument. */
        DESCRIPTION,
        /** A number made of numbers. */
        ARITHMETIC,
        /** A new game. */
        OPERATOR
    }

    /** A function with all but its parameters and its body. */
    record Head<R>(
            String name, Kind kind, Convention convention, String help, String example, Function<R, Answer> answer) {
        Head<R> misere() {
            return new Head<>(name, kind, Convention.MISERE, help, example, answer);
        }

        <A> Builtin of(Parameter<A> a, Function<A, R> body) {
            return with(List.of(a.name()), all -> body.apply(a.read(name, all, 0)));
        }

        <A, B> Builtin of(Parameter<A> a, Parameter<B> b, BiFunction<A, B, R> body) {
            return with(List.of(a.name(), b.name()), all -> body.apply(a.read(name, all, 0), b.read(name, all, 1)));
        }

        <A, B, C> Builtin of(Parameter<A> a, Parameter<B> b, Parameter<C> c, Function<A, BiFunction<B, C, R>> body) {
            return with(
                    List.of(a.name(), b.name(), c.name()),
                    all -> body.apply(a.read(name, all, 0)).apply(b.read(name, all, 1), c.read(name, all, 2)));
        }

        Builtin ofTwoOrMore(Function<List<Form>, R> body) {
            return with(List.of("G", "H", MORE), body);
        }

        private Builtin with(List<String> parameters, Function<List<Form>, R> body) {
            return new Builtin(name, parameters, kind, convention, help, example, body.andThen(answer));
        }
    }

    static Head<Answer> head(Kind kind, String name, String help, String example) {
        return new Head<>(name, kind, Convention.NORMAL, help, example, answer -> answer);
    }

    static Head<Answer> statement(String name, String help, String example) {
        return head(Kind.STATEMENT, name, help, example);
    }

    static Head<Dyadic> measure(String name, String help, String example) {
        return new Head<>(name, Kind.MEASURE, Convention.NORMAL, help, example, Answer::of);
    }

    static Head<Game> operator(String name, String help, String example) {
        return new Head<>(name, Kind.OPERATOR, Convention.NORMAL, help, example, Answer.Value::new);
    }

    /** A function with this one's name and help, for its meaning under misère play. */
    Head<Answer> misereTwin() {
        return head(kind, name, help, example).misere();
    }

    /** This function with a second body, which is made only when an argument is a long game. */
    Builtin orIfLong(Function<Head<LongGame>, Builtin> meaning) {

        return new Builtin(
                name,
                parameters,
                kind,
                convention,
                help,
                example,
                arguments -> (arguments.stream().noneMatch(Form::isLoopy)
                                        && arguments.stream().anyMatch(Form::isLong)
                                ? meaning.apply(new Head<>(name, kind, convention, help, example, Answer::of)).body
                                : body)
                        .apply(arguments));
    }

    /** The built-in function whose result a form is, or the negative of that. */
    static Optional<Builtin> calledBy(Form form) {
        return form instanceof CallForm call && call.function() instanceof Builtin builtin
                ? Optional.of(builtin)
                : Optional.empty();
    }

    public String signature() {
        return name + "(" + String.join(", ", parameters) + ")";
    }

    /** Whether it tells something about its first argument, and does not make a new game. */
    public boolean isQuestion() {
        return kind != Kind.OPERATOR && kind != Kind.ARITHMETIC;
    }

    /** Whether its answer can stand inside another expression. */
    public boolean givesGame() {
        return kind != Kind.STATEMENT;
    }

    /** Refuses a call with a wrong number of arguments. */
    void check(Expr.Call call) {
        int least = parameters.size() - (parameters.contains(MORE) ? 1 : 0);
        int given = call.arguments().size();
        if (given < least || (given > least && !parameters.contains(MORE))) {
            throw call.span()
                    .error(signature() + " takes " + least + (least == 1 ? " argument" : " arguments") + ", not "
                            + given);
        }
    }

    /** Its answer as it stands inside another expression. */
    @Override
    public Form apply(List<Form> arguments) {
        Answer answer = body.apply(arguments);
        if (answer instanceof Answer.Statement) {
            throw new ArgumentException(0, name + " is " + answer.print(Format.TEXT) + " here, which is no game");
        }
        return answer instanceof Answer.Value value ? Form.of(value.game()) : ((Answer.Written) answer).form();
    }

    /** A record's own methods would cost start-up time, and compare the bodies. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Builtin that && name.equals(that.name) && convention == that.convention;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
