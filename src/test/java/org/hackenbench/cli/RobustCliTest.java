package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.plain.Samples;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.value.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobustCliTest {
    @Test
    void noLineEndsABatch() {
        Run run = Run.batch(
                "uptimal(Tiny(3000000000))",
                "ordinalSum(1, -99999999999)",
                "companion(100000000000000000000)",
                "Octal(\"0.6\",67108865)",
                "Kayles(67108865)");
        assertThat(run.lines()).hasSize(5).noneMatch(line -> line.contains("no fault of yours"));
        assertThat(run.lines().get(2)).isEqualTo("100000000000000000000");
        assertThat(run.lines().get(3)).contains("past the limit of 67108864");
        assertThat(run.lines().get(4))
                .isEqualTo(Run.of("eval", "Kayles(" + (72 + 67108865 % 12) + ")")
                        .out()
                        .strip());
    }

    @Test
    void numbersAreTheirOwnCompanionsByTheDefinition() {
        for (int sixteenths = -70; sixteenths <= 70; sixteenths++) {
            Game number = Samples.value(sixteenths + "/16");
            assertThat(Infinitesimals.companion(number)).isEqualTo(companion(number));
        }
    }

    private static Game companion(Game game) {
        return game.equals(Game.ZERO)
                ? Game.STAR
                : Game.of(player -> Stream.concat(
                                game.options(player).stream().map(RobustCliTest::companion),
                                Stream.of(Game.ZERO).filter(zero -> game.isAsGoodAs(zero, player)))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"eval", "moves", "explain"})
    void outputThatCannotBeWrittenIsAFailure(String subcommand) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        OutputStream full = new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertThat(Cli.run(
                        List.of(subcommand, "1"),
                        Samples.EVALUATOR,
                        Console.of(InputStream.nullInputStream(), new PrintStream(full, true, UTF_8), err)))
                .isOne();
        assertThat(err.toString(UTF_8)).contains("could not be written");
    }

    @Test
    void workThatNeverPollsIsStillGivenUp() {
        CountDownLatch end = new CountDownLatch(1);
        assertThatThrownBy(() -> Budget.of(Duration.ofMillis(1))
                        .runPunctually(() -> Uninterruptibles.awaitUninterruptibly(end, Duration.ofMinutes(1))))
                .hasMessageContaining("time limit");
        end.countDown();
    }

    @Test
    void anOldWindowsConsoleGetsWhatItCanShow() {
        Properties windows = new Properties();
        windows.putAll(Map.of("os.name", "Windows 11", "sun.stdout.encoding", "cp850", "sun.stderr.encoding", "cp850"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = Console.of(InputStream.nullInputStream(), out, out, windows);
        Cli.run(List.of("eval", "--format", "unicode", "1/2 + up star"), Samples.EVALUATOR, console);
        console.out().println("é – ↑");
        assertThat(out.toString(Charset.forName("cp850")).lines()).hasSize(3).endsWith("1/2^*", "é - ^");
    }

    @Test
    void onWindowsANewerJavaWritesUtf8ToAFileAndTheCodePageToAConsole() {
        Properties windows = new Properties();
        windows.putAll(Map.of("os.name", "Windows 11", "native.encoding", "Cp1252", "stdout.encoding", "Cp1252"));
        OutputStream out = OutputStream.nullOutputStream();
        assertThat(Console.of(InputStream.nullInputStream(), out, out, windows).charset())
                .isEqualTo(UTF_8);
        windows.put("stdout.encoding", "cp850");
        assertThat(Console.of(InputStream.nullInputStream(), out, out, windows).charset())
                .isEqualTo(Charset.forName("cp850"));
    }

    @Test
    void wordsStandForSignsAndSingleQuotesForDouble() {
        assertThat(Run.batch("up up", "{0|Up}", "downstar", "star2 + 1 down", "uptimal(up)", "Domineering('..|.#')")
                        .lines())
                .isEqualTo(Run.batch("^^", "{0|^}", "v*", "*2 + 1v", "uptimal(^)", "*")
                        .lines())
                .noneMatch(line -> line.startsWith("error"));
    }
}
