package org.hackenbench.workbench.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.AtomicFiles;
import org.hackenbench.lecture.file.LectureFile;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.pane.Setup;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ReplacingTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Copies copies = new Copies();

    @Test
    void aHeldFileIsTriedAgainAndThenTheCauseIsNamed() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        AtomicFiles.patiently(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("held");
            }
            return folder;
        });
        assertThat(tries).hasValue(3);
        assertThatThrownBy(() -> AtomicFiles.patiently(() -> {
                    throw new FileSystemException("a", "b", "Used by another process");
                }))
                .hasMessageContaining("another program may hold it open");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDanglingLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("absent"));
        AtomicFiles.write(link, new byte[] {7});
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("absent")).hasBinaryContent(new byte[] {7});
        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThatThrownBy(() -> AtomicFiles.write(circle, new byte[0])).hasMessageContaining("circle");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theGroupIsKept() throws IOException {
        Path file = Files.createFile(folder.resolve("shared"));
        try {
            Files.setAttribute(file, "unix:gid", 4321);
        } catch (FileSystemException e) {
            Assumptions.abort("this user cannot give a file to another group");
        }
        AtomicFiles.write(file, new byte[] {1});
        assertThat(Files.getAttribute(file, "unix:gid")).isEqualTo(4321);
    }

    @Test
    void whatCouldNotBeReadBackIsNotWritten() {
        Slide slide = Slide.of("", Samples.drawn("*"));
        assertThatThrownBy(() -> LectureWriter.readable(Lecture.of(slide), 20, Samples.EVALUATOR))
                .hasMessageContaining("past the limit");
        Lecture broken = Lecture.of(slide.with(new Setup("1 +", slide.parts(), List.of(""), false)));
        assertThatThrownBy(() -> LectureFile.save(broken, folder.resolve("a.hbench"), Samples.EVALUATOR))
                .hasMessageContaining("could not be opened again");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void recoveredWorkRemembersItsFileAndWhatWasThere() throws IOException {
        Path file = folder.resolve("my lecture.hbench");
        LectureFile saved = LectureFile.save(Lecture.of(Slide.of("", Samples.drawn("*"))), file, Samples.EVALUATOR);
        try (Recovery dying = new Recovery(folder.resolve("recovery"))) {
            dying.keep(
                    LectureWriter.write(Lecture.of(Slide.of("", Samples.drawn("*2")))), List.of(), Optional.of(saved));
        }
        DocumentTest.Copy copy = copies.start(folder);
        copy.doing(() -> copy.autosave.offerRecovery(copy));
        copy.doing(copy.offered.get("Recover"));
        assertThat(copy.bench.now().slide().formula()).isEqualTo("*2");
        assertThat(copy.document.status().get())
                .isEqualTo(new Document.Status(Optional.of(saved), "my lecture.hbench", true));
    }
}
