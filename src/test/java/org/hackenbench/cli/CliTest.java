package org.hackenbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.app.Main;
import org.hackenbench.lecture.Examples;
import org.hackenbench.plain.Forks;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    private static final String BATCH = "# a comment\n1½ + ↑  \n\nNIM(1,2)\n1/0\n{1|0}";
    private static final List<String> ANSWERS = Run.batch(BATCH).lines();

    @TempDir
    Path folder;

    @Test
    void aBatchGoesOnAfterARefusal() {
        assertThat(ANSWERS)
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("3/2^"),
                        line -> assertThat(line).isEqualTo("*3"),
                        line -> assertThat(line).startsWith("error: column 1"),
                        line -> assertThat(line).isEqualTo("{1|0}"));
        assertThat(Run.batch(BATCH).status()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anyEditorsFileGivesTheSameAnswers(String charset) throws IOException {
        for (List<String> variant : Lists.cartesianProduct(List.of("", "\uFEFF"), List.of("\n", "\r\n", "\r"))) {
            byte[] bytes = (variant.get(0) + BATCH.replace("\n", variant.get(1))).getBytes(Charset.forName(charset));
            assertThat(Run.feeding(bytes, "eval", "--batch", "-").lines()).isEqualTo(ANSWERS);
            assertThat(Run.of(
                                    "eval",
                                    "--batch",
                                    Files.write(folder.resolve("batch.txt"), bytes)
                                            .toString())
                            .lines())
                    .isEqualTo(ANSWERS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "tr"})
    void localesAndFolderNamesChangeNothing(String language) throws Exception {
        Path place = Files.createDirectory(folder.resolve("my notes é"));
        List<String> locale = List.of("-Duser.language=" + language);
        assertThat(Run.forked(
                                locale,
                                Map.of(),
                                "eval",
                                "--batch",
                                Files.writeString(place.resolve("in.txt"), BATCH)
                                        .toString())
                        .lines())
                .isEqualTo(ANSWERS);
        Path lecture = Files.write(place.resolve("one.hbench"), Examples.bytes(Examples.TITLES.get(5)));
        Run.forked(
                locale,
                Map.of(),
                "export",
                "--diagram",
                "position",
                "--out",
                place.resolve("there.tikz").toString(),
                lecture.toString());
        Run.of(
                "export",
                "--diagram",
                "position",
                "--out",
                place.resolve("here.tikz").toString(),
                lecture.toString());
        assertThat(place.resolve("there.tikz")).hasSameBinaryContentAs(place.resolve("here.tikz"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theCLocaleIsRefusedWithItsCause() throws Exception {
        Run run = Run.forked(List.of(), Map.of("LC_ALL", "C"), "eval", "½");
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("LC_ALL=C.UTF-8");
    }

    @Test
    void exitStatusesTellRefusalFromMisuse() {
        assertThat(Run.of("eval", "-1/2", "-^").lines()).containsExactly("-1/2", "v");
        assertThat(Run.of("eval", "{").status()).isEqualTo(1);
        assertThat(Stream.of(
                        Run.of("eval"),
                        Run.of("evl", "1"),
                        Run.of("eval", "--format", "html", "1"),
                        Run.of("export", "--diagram", "tree", "--out", "a.gif", "1")))
                .allMatch(run -> run.status() == 2);
    }

    @Test
    void theNumberLineIsExportedDownToAUnit(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("line.svg");
        Function<String, Run> export =
                unit -> Run.of("export", "--diagram", "numbers", "--unit", unit, "--out", file.toString(), "2/3");
        assertThat(export.apply("1/ω").status()).isZero();
        assertThat(Files.readString(file)).contains("in steps of 1/ω");
        assertThat(export.apply("7").status()).isEqualTo(2);
    }

    @Test
    void eightByTenChompHasExactlyTwoWinningBites() {
        assertThat(Run.of("moves", "--player", "left", "--winning", "Chomp(8x10)")
                        .lines())
                .extracting(line -> Splitter.on('\t').splitToList(line).get(1))
                .containsExactly("bite (4,9)", "bite (5,6)");
    }

    @Test
    void largeInputsNeitherOverflowNorWrap() {
        String digits = "9".repeat(10_000);
        String chain = IntStream.range(0, 100_000)
                .mapToObj(i -> i + "-" + (i + 1) + " g")
                .collect(joining(", ", "Hackenbush(\"", "\")"));
        assertThat(Run.batch(
                                "Hackenbush(" + "B".repeat(50_000) + ")",
                                digits + " + 1",
                                "*1000000000 + *1",
                                "^1000000 + ^",
                                "{".repeat(1000) + "0" + "|}".repeat(1000),
                                chain,
                                "1+".repeat(500_000) + "1")
                        .lines())
                .containsExactly(
                        "50000", "1" + "0".repeat(10_000), "*1000000001", "^1000001", "1000", "*100000", "500001");
    }

    @Test
    void whatIsPastALimitIsRefusedByName() {
        assertThat(Run.batch("1".repeat(4_000_001), "(".repeat(30_000), "Hackenbush(" + "B".repeat(200_001) + ")")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("limit", "4000000"),
                        line -> assertThat(line).contains("limit of 20000"),
                        line -> assertThat(line).contains("limit of 200000"));
        assertThat(Run.of("eval", "heat(*20, 1)").err()).contains("too long to print", "characters");
    }

    @Test
    void hardPositionsEndPlainlyInASmallHeapAndTheNextLineCarriesOn() throws Exception {
        Path batch = Files.write(
                folder.resolve("hard.txt"),
                List.of(
                        "Chomp(300x400)",
                        "Domineering(20x21)",
                        "Domineering(7x7)",
                        new Samples(1).hackenbush(30, 80, "br"),
                        "1+1"));
        Run run = Run.forked(List.of("-Xmx256m"), Map.of(), "eval", "--timeout", "1", "--batch", batch.toString());
        assertThat(run.lines().subList(0, 4)).allMatch(line -> line.startsWith("error: "));
        assertThat(run.lines().get(3)).contains("so far", "lies between");
        assertThat(run.lines()).endsWith("2");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aTallStalkOfBothColoursFitsASmallHeap() throws Exception {
        Path batch = Files.writeString(
                folder.resolve("stalk.txt"), "birthday(Hackenbush(" + new Samples(1).letters("BR", 50_000) + "))");
        assertThat(Run.forked(List.of("-Xmx96m"), Map.of(), "eval", "--batch", batch.toString())
                        .lines())
                .containsExactly("50000");
    }

    @Test
    void anExportThatCannotBeWrittenSaysWhy() {
        Run run = Run.of(
                "export",
                "--diagram",
                "hasse",
                "--out",
                folder.resolve("gone/a.svg").toString());
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*1000000000",
                "^1000000",
                "Nim(1000000007,5)",
                "Chomp(6x7)",
                "Kayles(1000000)",
                "heat(*9, 1) + ^"
            })
    void largePositionsAreExplainedAtTheTopLevel(String text) {
        Run run = Run.of("explain", text);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("1. ").hasSizeLessThan(40_000);
    }

    @Test
    void namesHoldForLaterLinesAndHintsGoToStandardError() {
        assertThat(Run.batch("G := {1|0}", "G + G", "F(n) := {F(n-1) if n > 0}", "F(3)")
                        .lines())
                .containsExactly("{1|0}", "1", "F(n)", "*");
        Run run = Run.of("eval", "{3|1}*2");
        assertThat(run.err()).contains("is read as the sum");
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n", "1\r\n", "\n1\n", "0+1\n"})
    void anOpenPipeGetsEachAnswerBeforeItSendsMore(String first) throws Exception {
        Process program =
                Forks.java(List.of(), Main.class, "eval", "--batch", "-").start();
        try (Writer questions = program.outputWriter(UTF_8)) {
            for (List<String> exchange : List.of(List.of(first, "1"), List.of("↑\n", "^"))) {
                questions.append(exchange.get(0)).flush();
                assertThat(CompletableFuture.supplyAsync(
                                () -> program.inputReader(UTF_8).lines().findFirst()))
                        .succeedsWithin(Duration.ofSeconds(25))
                        .isEqualTo(Optional.of(exchange.get(1)));
            }
        } finally {
            program.destroy();
        }
    }

    @Test
    void aFlagThatIsSetToFalseIsOff() {
        assertThat(Run.of("moves", "--misere=false", "*").lines())
                .isEqualTo(Run.of("moves", "*").lines());
        assertThat(Run.of("moves", "--misere=true", "*").lines()).hasSize(2).allMatch(line -> line.endsWith("loses"));
    }

    @Test
    void onlyAShortenedListSpeaksOfSizesThatAreNotListed() {
        assertThat(Run.of("moves", "--misere", "Nim(250)+^").lines())
                .hasSize(502)
                .noneMatch(line -> line.contains("not listed"));
        assertThat(Run.of("moves", "--misere", "Nim(250,3)").lines())
                .filteredOn(line -> line.contains("not listed"))
                .hasSize(2);
    }

    @Test
    void underMiserePlayAGrundyValueInsideAGameIsTheMisereOne() {
        assertThat(Run.of("moves", "--misere", "Nim(grundy(*), 2)").out())
                .isEqualTo(Run.of("moves", "--misere", "Nim(0, 2)").out());
    }

    @Test
    void aRowOfPinsIsListedAsAnyOtherHeapIs() {
        assertThat(Run.of("moves", "Kayles(6,0,3,1)").out())
                .contains("heap 1 from 6 to 1 and 4")
                .isEqualTo(Run.of("moves", "Octal(0.77,6,0,3,1)").out().replace("Octal(\"0.77\", ", "Kayles("));
    }
}
