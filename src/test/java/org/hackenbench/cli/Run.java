package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Futures;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.hackenbench.app.Main;
import org.hackenbench.compute.Budget;
import org.hackenbench.plain.Forks;
import org.hackenbench.plain.Samples;

/** One run of the command line. */
record Run(int status, String out, String err) {
    static Run of(String... arguments) {
        return feeding(new byte[0], arguments);
    }

    static Run feeding(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        FutureTask<Integer> run = new FutureTask<>(() ->
                Cli.run(List.of(arguments), Samples.EVALUATOR, Console.of(new ByteArrayInputStream(input), out, err)));
        Budget.deepThread(run).start();
        return new Run(Futures.getUnchecked(run), out.toString(UTF_8), err.toString(UTF_8));
    }

    static Run batch(String... lines) {
        return feeding(String.join("\n", lines).getBytes(UTF_8), "eval", "--batch", "-");
    }

    /** A run in a Java of its own. */
    static Run forked(List<String> options, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        ProcessBuilder builder = Forks.java(options, Main.class, arguments);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(
                process.waitFor(), out, new String(process.getErrorStream().readAllBytes(), UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
