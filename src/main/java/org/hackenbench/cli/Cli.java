package org.hackenbench.cli;

import com.google.common.base.Ascii;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.lang.Evaluator;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Chooses the subcommand, and turns every failure into a line and an exit status. */
public final class Cli {
    private static final Map<String, Supplier<Subcommand>> SUBCOMMANDS = Map.ofEntries(
            Map.entry("eval", Eval::new),
            Map.entry("moves", Moves::new),
            Map.entry("explain", Explain::new),
            Map.entry("export", Export::new),
            Map.entry("notes", NotesCommand::new),
            Map.entry("tex", TexCommand::new),
            Map.entry("markdown", MarkdownCommand::new));
    private static final String USAGE = """
            Usage: hackenbench [FILE]             open the window, with a lecture or a PDF
                   hackenbench eval EXPR...       print values
                   hackenbench moves EXPR         list moves
                   hackenbench explain EXPR       say why, step by step
                   hackenbench export ...         write a diagram as SVG, PDF, PNG or TikZ
                   hackenbench notes ...          write a handout, slides, exercises or solutions
                   hackenbench tex FILE.tex       answer what a LaTeX document asks
                   hackenbench markdown ...       the same for Markdown
            Add --help to a subcommand for its options.""";

    private Cli() {}

    /** Whether the arguments ask for the window: there are none, or just a lecture file. */
    public static boolean opensWindow(List<String> arguments) {
        return arguments.isEmpty()
                || (arguments.size() == 1
                        && !isGarbled(arguments)
                        && !SUBCOMMANDS.containsKey(arguments.get(0))
                        && (Ascii.toLowerCase(arguments.get(0)).matches("(?s).*\\.(hbench|pdf)")
                                || new File(arguments.get(0)).isFile()));
    }

    /** Returns the exit status. Deep games need a {@link Budget#deepThread}. */
    public static int run(List<String> arguments, Evaluator evaluator, Console console) {
        int status = dispatch(arguments, evaluator, console);
        return console.out().checkError() ? console.refuse("the output could not be written") : status;
    }

    private static int dispatch(List<String> arguments, Evaluator evaluator, Console console) {
        if (isGarbled(arguments)) {
            return console.refuse(
                    "an argument is not ASCII, and Java cannot read it in this locale; set LC_ALL=C.UTF-8");
        }
        String name = arguments.get(0);
        if (List.of("--help", "-h", "help", "--version").contains(name)) {
            console.out().println(name.equals("--version") ? version() : USAGE);
            return Console.OK;
        }
        Supplier<Subcommand> subcommand = SUBCOMMANDS.get(name);
        if (subcommand == null) {
            console.err().println("error: " + name + " is no subcommand and no lecture file\n" + USAGE);
            return Console.USAGE;
        }
        return run(subcommand.get(), arguments, evaluator, console);
    }

    private static int run(Subcommand subcommand, List<String> arguments, Evaluator evaluator, Console console) {
        CommandLine line = parser(subcommand.spec().name("hackenbench " + arguments.get(0)));

        try {
            CommandLine.ParseResult parsed =
                    line.parseArgs(arguments.stream().skip(1).toArray(String[]::new));
            if (parsed.isUsageHelpRequested()) {
                line.usage(console.out());
                return Console.OK;
            }
            return subcommand.run(new Request(parsed, evaluator, console));
        } catch (ParameterException e) {
            console.err().println("error: " + e.getMessage());
            line.usage(console.err());
            return Console.USAGE;
        } catch (RuntimeException e) {
            return console.refuse(Console.cause(e));
        }
    }

    static CommandLine parser(CommandLine.Model.CommandSpec options) {
        return new CommandLine(options)
                .setUnmatchedOptionsArePositionalParams(true)
                .setPosixClusteredShortOptionsAllowed(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false);
    }

    static String version() {
        return "Hackenbench " + Cli.class.getPackage().getImplementationVersion();
    }

    /** Under the C locale, Java 17 puts U+FFFD in place of every byte that is not ASCII. */
    private static boolean isGarbled(List<String> arguments) {
        return !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                && arguments.stream().anyMatch(argument -> argument.indexOf('\uFFFD') >= 0);
    }
}
