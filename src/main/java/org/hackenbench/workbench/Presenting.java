package org.hackenbench.workbench;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.View;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.slide.Cover;

/** Starts and ends a {@link Presentation}, and decides what becomes of its changes. */
public final class Presenting {
    private final Workbench bench;

    Presenting(Workbench bench) {
        this.bench = bench;
    }

    /** Starts at a slide, once the edits that belong to the preparation have landed. */
    public void start(int slide) {
        bench.edits().afterAll(() -> {
            Lecture lecture = bench.now().lecture().at(slide).endingVisits(any -> true, true);
            if (!bench.now().isPresenting()) {
                bench.tell("");
                bench.replace(
                        lecture.at(requireNonNullElse(lecture.talk().ceiling(lecture.current()), lecture.current())),
                        Optional.of(Presentation.of(lecture)),
                        false);
            }
        });
    }

    /** Ends at once. If slides were changed, it asks about them, and without an answer it keeps both versions. */
    public void end(Questions questions) {
        bench.now().presentation().ifPresent(ended -> {
            bench.replace(ended.rewound(bench.now().lecture()), Optional.empty(), false);
            bench.edits().afterAll(() -> ask(ended, questions));
        });
    }

    private void ask(Presentation ended, Questions questions) {
        Lecture changed = bench.now().lecture();
        long changes = ended.changes(changed);
        boolean preamble = !ended.preamble().equals(changed.preamble());
        if (changes > 0 || preamble) {
            String slides = (changes == 1 ? "One slide was" : changes + " slides were")
                    + " written on or changed during the lecture.";
            Runnable discard = () -> bench.arrange(any -> ended.keeping(changed, false));
            bench.arrange(any -> ended.keeping(changed, true));
            questions.warn(
                    "Changes from the lecture",
                    ((changes > 0 ? slides : "")
                                    + (preamble ? " The lecture's title, author or commands were changed." : ""))
                            .strip(),
                    changes > 0 ? "Keep as new slides" : "Keep",
                    changes > 0
                            ? ImmutableMap.of(
                                    "Change the originals", () -> bench.arrange(any -> changed), "Discard", discard)
                            : Map.of("Discard", discard));
        }
    }

    /** Returns to the prepared game, with its answers hidden again if they were. The ink stays. It can be undone. */
    public void reset() {
        afterAllEdits((lecture, given) -> {
            bench.replace(
                    lecture.changing(slide -> reset(slide, given.prepared(lecture.key(), slide))),
                    Optional.of(given),
                    true);
            bench.slides().rewind();
        });
    }

    private static Slide reset(Slide changed, Slide prepared) {
        List<InkStroke> written = changed.withParts(prepared.parts()).ink();
        return prepared.withPage(changed.page())
                .withInk(Stream.concat(prepared.ink().stream(), written.stream())
                        .distinct()
                        .toList());
    }

    /** Puts up a blank board after the open slide, or the one that is there already. From a board it goes back. */
    public void toggleBoard() {
        afterAllEdits((lecture, given) -> {
            Lecture next = lecture.at(lecture.current() + 1);
            Lecture wanted;
            if (given.isBoard(lecture)) {
                wanted = (lecture.slide().isEmpty() ? lecture.removing(Set.of(lecture.key())) : lecture)
                        .at(lecture.current() - 1);
            } else {
                wanted = given.isBoard(next) ? next : lecture.adding(lecture.newSlide());
            }
            bench.replace(wanted, Optional.of(given), false);
        });
    }

    /** Makes the changed slide a new one after the prepared one, and goes on there. */
    public void keep() {
        afterAllEdits((lecture, given) -> {
            if (bench.now().isWhatIf()) {
                Slide old = given.prepared(lecture.key(), lecture.slide());
                Lecture next = given.isAdded(lecture.key())
                        ? lecture.changing(slide -> Presentation.kept(slide, old))
                        : lecture.changing(any -> old).adding(Presentation.kept(lecture.slide(), old));
                View shown = bench.now().view();
                Lecture prepared = next.changing(slide -> slide.viewed(any -> old.view()));
                bench.replace(next, Optional.of(given.including(prepared)), true);
                bench.advance(any -> shown);
                bench.tell("Kept as slide " + (next.current() + 1) + ".");
            }
        });
    }

    private void afterAllEdits(BiConsumer<Lecture, Presentation> action) {
        bench.edits().afterAll(() -> {
            State now = bench.now();
            now.presentation().ifPresent(given -> action.accept(now.lecture(), given));
        });
    }

    public void cover(Cover cover) {
        bench.now().presentation().ifPresent(given -> bench.present(given.with(cover)));
    }
}
