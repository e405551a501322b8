package org.hackenbench.workbench.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hackenbench.document.pdf.SampleTalk;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notes.Notes;
import org.hackenbench.plain.Samples;
import org.hackenbench.workbench.PageFigures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StoredTalkTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Copies copies = new Copies();

    private DocumentTest.Copy opened() throws IOException {
        Path pdf = Files.write(folder.resolve("talk.pdf"), SampleTalk.of("One:a|b=Nim(3)#Whisper", "Two:c"));
        DocumentTest.Copy copy = copies.start(folder);
        copy.doing(() -> copy.document.open(pdf));
        copy.doing(() ->
                new PageFigures(copy.bench).wakeNext(copy.bench.now().page().orElseThrow()));
        copy.edit("Nim(4)");
        Files.delete(pdf);
        return copy;
    }

    private List<Path> kept() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("recovery"))) {
            return files.sorted().toList();
        }
    }

    @Test
    void theLectureFileHoldsThePdfAndNamesNoOther() throws IOException {
        DocumentTest.Copy copy = opened();
        Path file = folder.resolve("talk.hbench");
        copy.save(file);
        DocumentTest.Copy later = copies.start(folder);
        later.doing(() -> later.document.open(file));
        assertThat(later.bench.now().lecture()).isEqualTo(copy.bench.now().lasting());
        assertThat(later.bench.now().lecture().slides()).hasSize(3);
        assertThat(later.document.pdf()).isEmpty();
        assertThat(Files.readString(file)).doesNotContain("talk.pdf").containsOnlyOnce("JVBERi");
    }

    @Test
    void aMissingPageIsAFaultOfItsSlide() throws IOException {
        String text = new String(LectureWriter.write(opened().bench.now().lasting()), UTF_8);
        LectureReader.Contents read =
                LectureReader.read(text.replace("\"from\": 3", "\"from\": 4").getBytes(UTF_8), Samples.EVALUATOR);
        assertThat(read.faults()).containsExactly("slide 3: the PDF has no such page");
        assertThat(read.lecture().orElseThrow().slides()).hasSize(2);
    }

    @Test
    void autosaveWritesThePdfOnceAndRecoveryFindsIt() throws IOException {
        DocumentTest.Copy copy = opened();
        copy.doing(copy.autosave::tick);
        Path pdf =
                kept().stream().filter(path -> path.toString().endsWith(".pdf")).collect(MoreCollectors.onlyElement());
        Files.setLastModifiedTime(pdf, FileTime.fromMillis(0));
        copy.edit("Nim(5)");
        copy.doing(copy.autosave::tick);
        assertThat(Files.getLastModifiedTime(pdf).toMillis()).isZero();
        Path work = kept().get(0);
        assertThat(Files.readString(work)).contains("Nim(5)").doesNotContain("JVBERi");
        DocumentTest.Copy later = copies.start(folder);
        later.doing(() -> later.document.recover(work, () -> {}));
        assertThat(later.bench.now().lecture()).isEqualTo(copy.bench.now().lasting());
        copy.autosave.finish();
        assertThat(kept()).isEmpty();
    }

    @Test
    void everyDocumentCanBeWrittenAndHasNoNotes() throws IOException {
        Lecture lecture = opened().bench.now().lasting();
        for (Notes.Kind kind : Notes.Kind.values()) {
            Notes notes = Notes.of(kind, lecture, "Talk", OptionalInt.empty(), Samples.EVALUATOR);
            assertThat(notes.whole()).isTrue();
            assertThat(notes.write(DocumentKind.HTML, Theme.LIGHT).text()).doesNotContain("Whisper");
            assertThat(notes.write(DocumentKind.TEX, Theme.LIGHT).attachments().isEmpty())
                    .isEqualTo(kind.isHomework());
            String printed = String.join(
                    "",
                    SampleTalk.texts(notes.write(DocumentKind.PDF, Theme.LIGHT).bytes()));
            assertThat(printed).doesNotContain("Whisper");
            assertThat(printed.contains("Oneab")).isEqualTo(!kind.isHomework());
        }
    }
}
