package org.hackenbench.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.Format;
import org.hackenbench.solve.Convention;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The options that subcommands share. */
final class Options {
    private static final String DEFAULT_SECONDS = "120";
    private static final Pattern SECONDS = Pattern.compile("[0-9]{1,9}(\\.[0-9]{1,9})?|\\.[0-9]{1,9}");
    private static final Pattern OPTION = Pattern.compile("--[a-z]{2,}[a-z-]*(=.*)?");

    private Options() {}

    static CommandSpec command(String name, String description, String label, String arity) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage().description(description);
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .index("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
        spec.addOption(OptionSpec.builder("--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return spec.addOption(value(
                "--timeout",
                "S",
                "Seconds for each expression: " + DEFAULT_SECONDS + " unless given, 0 for no limit."));
    }

    static OptionSpec value(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build();
    }

    static OptionSpec format() {
        return value("--format", "F", "text (the default), unicode, latex or braces.");
    }

    static OptionSpec misere() {
        return flag("--misere", "The player who makes the last move loses.");
    }

    static Convention convention(ParseResult arguments) {
        return arguments.hasMatchedOption("--misere") ? Convention.MISERE : Convention.NORMAL;
    }

    static Format format(ParseResult arguments) {
        return choice(arguments, "--format", List.of(Format.values())).orElse(Format.TEXT);
    }

    static <E extends Enum<E>> Optional<E> choice(ParseResult arguments, String option, List<E> choices) {
        return choice(arguments, option, choices, choice -> Ascii.toLowerCase(choice.name()));
    }

    static <T> Optional<T> choice(ParseResult arguments, String option, List<T> choices, Function<T, String> name) {
        return text(arguments, option)
                .map(given -> choices.stream()
                        .filter(choice -> name.apply(choice).equalsIgnoreCase(given))
                        .findFirst()
                        .orElseThrow(() -> misuse(
                                arguments,
                                option + " is one of "
                                        + choices.stream().map(name).collect(joining(", ")) + ", not " + given)));
    }

    static Optional<Integer> whole(ParseResult arguments, String option, int least, int most) {
        return text(arguments, option)
                .map(given -> Optional.ofNullable(Ints.tryParse(given))
                        .filter(n -> n >= least && n <= most)
                        .orElseThrow(() -> misuse(
                                arguments,
                                option + " is a whole number from " + least + " to " + most + ", not " + given)));
    }

    static Optional<String> text(ParseResult arguments, String option) {
        return arguments.hasMatchedOption(option)
                ? Optional.of(arguments.matchedOptionValue(option, ""))
                : Optional.empty();
    }

    /** What is no option. An expression may begin with a minus, so only a word after two is a mistyped option. */
    static List<String> operands(ParseResult arguments) {
        List<String> operands = arguments.matchedPositionalValue(0, List.of());
        for (String operand : operands) {
            if (OPTION.matcher(operand).matches() && !operand.matches("--v+")) {
                throw misuse(arguments, "unknown option " + operand);
            }
        }
        return operands;
    }

    static String operand(ParseResult arguments) {
        List<String> operands = operands(arguments);
        if (operands.size() != 1) {
            throw misuse(arguments, "give one expression, in quotes if it has spaces");
        }
        return operands.get(0);
    }

    /** A fresh budget for one expression. */
    static Budget budget(ParseResult arguments) {
        String seconds = text(arguments, "--timeout").orElse(DEFAULT_SECONDS);
        if (!SECONDS.matcher(seconds).matches()) {
            throw misuse(arguments, "--timeout is a number of seconds, not " + seconds);
        }
        long nanos = new BigDecimal(seconds).movePointRight(9).longValue();
        return nanos == 0 ? Budget.untimed() : Budget.of(Duration.ofNanos(nanos));
    }

    static ParameterException misuse(ParseResult arguments, String message) {
        return new ParameterException(arguments.commandSpec().commandLine(), message);
    }
}
