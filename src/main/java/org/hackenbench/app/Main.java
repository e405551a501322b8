package org.hackenbench.app;

import java.util.List;
import org.hackenbench.cli.Cli;
import org.hackenbench.cli.Console;
import org.hackenbench.value.Budget;
import org.hackenbench.workbench.formula.Evaluator;

/** Starts the window or a subcommand. It is no JavaFX application itself, so that a subcommand never loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        List<String> arguments = List.of(args);
        Console console = Console.of(System.in, System.out, System.err);
        Thread worker = Budget.deepThread(() -> System.exit(Cli.run(arguments, new Evaluator(Rulesets.ALL), console)));
        worker.start();
        worker.join();
    }
}
