package org.hackenbench.bench;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.hackenbench.notation.Format;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.workbench.formula.Answer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times each workload once in each of a few cold Javas, beside the plain solver where that finishes. */
@State(Scope.Benchmark)
public class Workloads {
    private static final int FORKS = 3;
    private static final int PLAIN_SECONDS = 5;
    private static final String AS_INSTALLED = "-XX:TieredStopAtLevel=1";
    private static final String AS_JAR = "-XX:TieredStopAtLevel=4";

    @Param("br-tree-30")
    public String name;

    private List<String> row;
    private Answer answer;
    private Plain solved;

    @Setup
    public void load() {
        row = Samples.table("speed.tsv").stream()
                .filter(each -> each.get(0).equals(name))
                .findFirst()
                .orElseThrow();
        Samples.value("0");
    }

    @Benchmark
    public Answer program() {
        answer = Samples.EVALUATOR.answer(row.get(5));
        return answer;
    }

    /** The plain solver finds the canonical form of the game that the workload asks about. */
    @Benchmark
    public Plain plain() {
        solved = subject().terms().stream().map(Plain::solve).reduce(Plain.ZERO, Plain::plus);
        return solved;
    }

    private Sum subject() {
        return Samples.EVALUATOR.subject(Samples.EVALUATOR.read(row.get(5)).root());
    }

    /** A time counts only with the right answer, so a wrong one gives no time, and the program's ends the whole run. */
    @TearDown
    public void check() {
        if (answer != null) {
            check(
                    answer instanceof Answer.Value value
                            ? value.game().equals(Samples.value(row.get(4)))
                            : answer.print(Format.TEXT).equals(row.get(4)));
        }
        if (solved != null) {
            check(solved.equals(Plain.of(NormalPlay.of(subject()).value())));
        }
    }

    private void check(boolean right) {
        if (!right) {
            throw new AssertionError("wrong answer in " + name);
        }
    }

    public static void main(String[] arguments) throws RunnerException {
        System.out.println(
                "| Workload | Goal | Installed | Bare jar | Plain solver | CGSuite | cgt-tools |\n|---|--:|--:|--:|--:|--:|--:|");
        for (List<String> row : Samples.table("speed.tsv")) {
            System.out.println("| "
                    + String.join(
                            " | ",
                            row.get(0),
                            row.get(1),
                            millis("program", row.get(0), AS_INSTALLED),
                            millis("program", row.get(0), AS_JAR),
                            millis("plain", row.get(0), AS_INSTALLED),
                            row.get(2),
                            row.get(3))
                    + " |");
        }
    }

    /** The median, or a dash if time or memory ran out. */
    private static String millis(String benchmark, String name, String compilers) throws RunnerException {
        boolean plain = benchmark.equals("plain");
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include("Workloads." + benchmark)
                        .param("name", name)
                        .mode(Mode.SingleShotTime)
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .forks(plain ? 1 : FORKS)
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .timeout(TimeValue.seconds(plain ? PLAIN_SECONDS : 60))
                        .jvmArgs("-Xmx2g", "-Xss256m", compilers)
                        .shouldFailOnError(!plain)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
        return results.stream()
                .findFirst()
                .map(result -> String.valueOf(
                        Math.round(result.getPrimaryResult().getStatistics().getPercentile(50))))
                .orElse("-");
    }
}
