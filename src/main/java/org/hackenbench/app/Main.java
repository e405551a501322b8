package org.hackenbench.app;

import java.nio.file.Path;
import java.util.List;
import org.hackenbench.cli.Cli;
import org.hackenbench.cli.Console;
import org.hackenbench.compute.Budget;
import org.hackenbench.ui.Launcher;
import org.hackenbench.workbench.formula.Evaluator;

/** Starts the window or a subcommand. It is no JavaFX application itself, so that a subcommand never loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        System.setProperty("java.awt.headless", "true");
        List<String> arguments = List.of(args);
        Evaluator evaluator = new Evaluator(Rulesets.ALL);
        if (Cli.opensWindow(arguments)) {
            openWindow(evaluator, arguments);
            return;
        }
        Console console = Console.of(System.in, System.out, System.err);
        Thread worker = Budget.deepThread(() -> System.exit(Cli.run(arguments, evaluator, console)));
        worker.start();
        worker.join();
    }

    private static void openWindow(Evaluator evaluator, List<String> arguments) {
        try {
            Launcher.launch(evaluator, arguments.stream().findFirst().map(Path::of));
        } catch (RuntimeException | LinkageError e) {
            System.err.println("error: the window cannot be opened: " + e.getMessage()
                    + ". It needs a display, and on Linux GTK 3. The subcommands need neither: see --help.");
            System.exit(1);
        }
    }
}
