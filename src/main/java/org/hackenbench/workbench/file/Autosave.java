package org.hackenbench.workbench.file;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Pictures;
import org.hackenbench.lecture.file.DiskWork;
import org.hackenbench.lecture.file.LectureFile;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.workbench.Questions;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;

/** Keeps unsaved work in a recovery file, and offers back what an earlier run left behind. */
public final class Autosave {
    private final Workbench bench;
    private final Document document;
    private final Settings settings;
    private final Path folder;
    private final Recovery recovery;
    private final JobSlot job;
    private volatile Optional<Work> wanted = Optional.empty();
    private Optional<Work> kept = Optional.empty();
    private boolean warned;
    private Optional<Path> toDiscard = Optional.empty();
    private boolean busy;
    private List<Path> recent;

    private record Orphan(Path file, String description) {}

    private record Work(Lecture lecture, Optional<LectureFile> origin) {}

    public Autosave(Workbench bench, Document document, Settings settings) {
        this.bench = bench;
        this.document = document;
        this.settings = settings;
        recent = settings.recent();
        folder = settings.folder().resolve("recovery");
        recovery = new Recovery(folder);
        job = bench.workers().slot();
    }

    /** Brings the recovery file up to date, unless it is. The window calls this every few seconds. */
    public void tick() {
        keepRecent();
        Document.Status status = document.status().get();
        Optional<Work> now =
                status.changed() ? Optional.of(new Work(bench.now().lasting(), status.file())) : Optional.empty();
        if (busy || (now.equals(kept) && toDiscard.isEmpty())) {
            return;
        }
        busy = true;
        wanted = now;
        Optional<Path> obsolete = toDiscard;
        DiskWork<Boolean> work = () -> {
            sync();
            if (obsolete.isPresent()) {
                Recovery.discard(obsolete.get());
            }
            return true;
        };
        job.run(
                work::unchecked,
                done -> {
                    busy = false;
                    kept = now;
                    warned = false;
                    toDiscard = toDiscard.filter(orphan -> !obsolete.equals(Optional.of(orphan)));
                },
                cause -> {
                    busy = false;
                    if (!cause.cancelled() && !warned) {
                        warned = true;
                        bench.tell("Your work cannot be autosaved: " + cause + ".");
                    }
                });
    }

    /** The next start offers the last lecture even if this run is never closed. */
    private void keepRecent() {
        if (!settings.recent().equals(recent)) {
            recent = settings.recent();
            DiskWork<Boolean> work = () -> {
                settings.store();
                return true;
            };
            bench.workers().run(work::unchecked, done -> {}, cause -> {});
        }
    }

    private synchronized void sync() throws IOException {
        Optional<Work> work = wanted;
        if (work.isPresent()) {
            recovery.keep(
                    LectureWriter.readableWithoutPdfs(work.get().lecture, Recovery.MOST_BYTES, bench.plainEvaluator()),
                    Pictures.pdfs(work.get().lecture.slides()).toList(),
                    work.get().origin);
        } else {
            recovery.clear();
        }
    }

    /** Asks about the latest work that a dead copy left. The file stays until its content is safe or given up. */
    public void offerRecovery(Questions questions) {
        DiskWork<Optional<Orphan>> search = () ->
                Recovery.orphans(folder).stream().findFirst().map(file -> new Orphan(file, Recovery.describe(file)));
        bench.workers()
                .run(
                        search::unchecked,
                        found -> found.ifPresent(orphan -> offer(orphan.file, orphan.description, questions)),
                        cause -> bench.tell("Unsaved work could not be looked for: " + cause + "."));
    }

    private void offer(Path orphan, String description, Questions questions) {
        Runnable discard = () -> toDiscard = Optional.of(orphan);
        questions.choose(
                "Recover work",
                "Hackenbench was stopped with unsaved work on " + description + ". Do you want it back?",
                "Ask next time",
                ImmutableMap.of("Recover", () -> document.recover(orphan, discard), "Discard it", discard));
    }

    /** For an orderly end, when the work has been saved or given up. */
    public synchronized void finish() throws IOException {
        wanted = Optional.empty();
        recovery.clear();
        recovery.close();
        if (toDiscard.isPresent()) {
            Recovery.discard(toDiscard.get());
        }
    }

    /** Stops, and leaves the recovery file to the next start, as dying would. */
    public void abandon() throws IOException {
        recovery.close();
    }
}
