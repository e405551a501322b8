package org.hackenbench.workbench.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureFile;
import org.hackenbench.plain.Forks;
import org.hackenbench.plain.Samples;
import org.hackenbench.workbench.ManualWorkers;
import org.hackenbench.workbench.Questions;
import org.hackenbench.workbench.Workbench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Copies copies = new Copies();

    /** One running copy of the program, without its window. */
    static final class Copy implements Questions {
        final ManualWorkers workers = new ManualWorkers();
        final Workbench bench =
                new Workbench(Samples.EVALUATOR, workers.workers(), Lecture.of(Slide.of("One", List.of())));
        final List<String> told = new ArrayList<>();
        final Document document;
        final Autosave autosave;
        Map<String, Runnable> offered = Map.of();

        Copy(Path folder) {
            Settings settings = new Settings(folder);
            document = new Document(bench, settings, this);
            autosave = new Autosave(bench, document, settings);
        }

        /** Edits, autosaves, says so, and waits to be killed. */
        public static void main(String[] arguments) throws IOException {
            Copy copy = new Copy(Path.of(arguments[0]));
            copy.edit("Nim(4,5)");
            copy.doing(copy.autosave::tick);
            System.out.println("autosaved " + copy.bench.now().slide().formula());
            System.in.transferTo(OutputStream.nullOutputStream());
            copy.autosave.finish();
        }

        @Override
        public void tell(String title, String message) {
            told.add(message);
        }

        @Override
        public void choose(String title, String message, String wayOut, Map<String, Runnable> actions) {
            told.add(message);
            offered = actions;
        }

        @Override
        public void warn(String title, String message, String wayOut, Map<String, Runnable> actions) {
            choose(title, message, wayOut, actions);
        }

        void doing(Runnable action) {
            action.run();
            workers.finish();
        }

        void edit(String text) {
            doing(() -> bench.edit(slide -> slide.withParts(Samples.drawn(text))));
        }

        void save(Path file) {
            doing(() -> document.save(file, () -> {}, () -> save(file.resolveSibling("mine.hbench"))));
        }
    }

    @Test
    void aKilledProcessGivesItsWorkBackAndALiveOneKeepsItsOwn() throws Exception {
        Process other = Forks.java(List.of("-Djava.awt.headless=true"), Copy.class, folder.toString())
                .start();
        Copy copy = copies.start(folder);
        try {
            assertThat(other.inputReader(UTF_8).readLine()).startsWith("autosaved");
            copy.edit("1");
            copy.doing(copy.autosave::tick);
            copy.doing(() -> copy.autosave.offerRecovery(copy));
            assertThat(copy.told).isEmpty();
            assertThat(folder.resolve("recovery").toFile().list((place, name) -> name.endsWith(".hbench")))
                    .hasSize(2);
        } finally {
            other.destroyForcibly().waitFor();
        }
        copy.doing(() -> copy.autosave.offerRecovery(copy));
        copy.doing(copy.offered.get("Recover"));
        assertThat(copy.bench.now().slide().formula()).isEqualTo("Nim(4,5)");
        assertThat(copy.document.status().get().changed()).isTrue();
        copy.autosave.finish();
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void aFileChangedElsewhereIsOverwrittenOnlyOnRequest() throws IOException {
        Copy copy = copies.start(folder);
        Path file = folder.resolve("a.hbench");
        copy.save(file);
        Files.writeString(file, "theirs");
        copy.edit("*");
        copy.save(file);
        assertThat(file).hasContent("theirs");
        copy.doing(copy.offered.get("Overwrite it"));
        assertThat(file).content().contains("\"*\"");
        assertThat(copy.document.status().get().changed()).isFalse();
    }

    @Test
    void aVanishedFolderLosesNothing() {
        Copy copy = copies.start(folder);
        copy.edit("*");
        copy.save(folder.resolve("gone/a.hbench"));
        assertThat(copy.told).singleElement().asString().contains("no such file or folder");
        assertThat(copy.document.status().get().changed()).isTrue();
    }

    @Test
    void aDamagedFileLeavesWhatIsOpenAlone() throws IOException {
        Copy copy = copies.start(folder);
        copy.edit("*");
        byte[] whole = Examples.bytes(Examples.TITLES.get(0));
        Path file = Files.write(folder.resolve("cut.hbench"), Arrays.copyOf(whole, whole.length / 2));
        copy.doing(() -> copy.document.open(file));
        assertThat(copy.bench.now().slide().formula()).isEqualTo("*");
        copy.doing(copy.offered.get("Open the whole slides"));
        assertThat(copy.bench.now().lecture().slides()).hasSize(3);
        assertThat(copy.document.status().get().file()).isEmpty();
    }

    @Test
    void aFileChangedElsewhereCanBeKeptBesideMine() throws IOException {
        Copy copy = copies.start(folder);
        Path file = folder.resolve("a.hbench");
        copy.save(file);
        Files.writeString(file, "theirs");
        copy.edit("*");
        copy.save(file);
        copy.doing(copy.offered.get("Save as…"));
        assertThat(file).hasContent("theirs");
        assertThat(folder.resolve("mine.hbench")).content().contains("\"*\"");
    }

    @Test
    void theOfferToRecoverNamesTheFile() throws IOException {
        Path file = folder.resolve("week3.hbench");
        try (Recovery dead = new Recovery(folder.resolve("recovery"))) {
            byte[] work = Examples.bytes(Examples.TITLES.get(0));
            dead.keep(work, List.of(), Optional.of(LectureFile.of(file, work)));
        }
        Copy copy = copies.start(folder);
        copy.doing(() -> copy.autosave.offerRecovery(copy));
        assertThat(copy.told).singleElement().asString().contains(file.toString());
    }

    @Test
    void theLastLectureIsRememberedThoughTheCopyIsNeverClosed() {
        Copy copy = copies.start(folder);
        copy.save(folder.resolve("week.hbench"));
        copy.doing(copy.autosave::tick);
        assertThat(new Settings(folder).recent())
                .extracting(file -> file.getFileName().toString())
                .containsExactly("week.hbench");
    }
}
