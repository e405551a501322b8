package org.hackenbench.app;

import com.google.common.base.Throwables;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JOptionPane;
import org.hackenbench.cli.Cli;
import org.hackenbench.cli.Console;
import org.hackenbench.compute.Budget;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.ui.Launcher;
import org.hackenbench.ui.desktop.CommandPath;
import org.hackenbench.ui.kit.Host;

/** Starts the window or a subcommand. It is no JavaFX application itself, so that a subcommand never loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        boolean windows = Host.current() == Host.WINDOWS;
        List<String> arguments =
                windows && args.length > 0 && !isDownload() ? WindowsArguments.asTyped(List.of(args)) : List.of(args);
        // Windows gives the window's launcher no console, so there a failed start needs a dialog.
        System.setProperty("java.awt.headless", String.valueOf(!windows || !Cli.opensWindow(arguments)));
        Evaluator evaluator = new Evaluator(Rulesets.CATALOGUE);
        if (Cli.opensWindow(arguments)) {
            openWindow(evaluator, arguments);
            return;
        }
        Console console = Console.of(System.in, System.out, System.err, System.getProperties());
        Thread worker = Budget.deepThread(() -> System.exit(Cli.run(arguments, evaluator, console)));
        worker.start();
        worker.join();
    }

    private static void openWindow(Evaluator evaluator, List<String> arguments) {
        try {
            Launcher.launch(evaluator, arguments.stream().findFirst().map(Path::of));
        } catch (RuntimeException | LinkageError e) {
            String cause = "the window cannot be opened: " + Throwables.getRootCause(e) + "." + needs();
            System.err.println("error: " + cause + " The subcommands need no window: see --help.");
            if (!GraphicsEnvironment.isHeadless()) {
                JOptionPane.showMessageDialog(null, "Sorry, " + cause, "Hackenbench", JOptionPane.ERROR_MESSAGE);
            }
            System.exit(1);
        }
    }

    private static boolean isDownload() {
        return CommandPath.ofThisDownload(Host.current()).isPresent();
    }

    private static String needs() {
        String display = Host.current() == Host.LINUX ? " It needs a display and GTK 3." : "";
        String jar =
                " A jar opens it on Windows, on Linux with its builder's kind of processor, and on its builder's own system. This is %s on %s.";
        return display
                + (isDownload() ? "" : jar.formatted(System.getProperty("os.name"), System.getProperty("os.arch")));
    }
}
