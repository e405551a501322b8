package org.hackenbench.workbench.lecture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One or more scenes in order, and the index of the one that is open. */
public record Lecture(List<LectureScene> scenes, int current) {
    public Lecture {
        scenes = List.copyOf(scenes);
        current = Math.max(0, Math.min(current, scenes.size() - 1));
    }

    public static Lecture of(LectureScene scene) {
        return new Lecture(List.of(scene), 0);
    }

    public LectureScene scene() {
        return scenes.get(current);
    }

    public Lecture at(int index) {
        return new Lecture(scenes, index);
    }

    public Lecture changing(UnaryOperator<LectureScene> change) {
        return rearranged(list -> list.set(current, change.apply(scene())), current);
    }

    /** Adds a scene after the open one, and opens it. */
    public Lecture adding(LectureScene scene) {
        return rearranged(list -> list.add(current + 1, scene), current + 1);
    }

    /** Removes the open scene. The last one gives way to an empty one. */
    public Lecture removing() {
        return scenes.size() == 1
                ? of(LectureScene.of("Scene 1", List.of()))
                : rearranged(list -> list.remove(current), current);
    }

    public Lecture moving(int to) {
        return to < 0 || to >= scenes.size() ? this : rearranged(list -> list.add(to, list.remove(current)), to);
    }

    /** Whether the two differ in more than where one happens to be looking. */
    public boolean differsFrom(Lecture other) {
        return !settled().equals(other.settled());
    }

    private List<LectureScene> settled() {
        return scenes.stream()
                .map(scene -> scene.viewed(
                        view -> view.withPart(View.WHOLE).with(View.Tab.MOVES).withTopic("")))
                .toList();
    }

    private Lecture rearranged(Consumer<List<LectureScene>> change, int open) {
        List<LectureScene> next = new ArrayList<>(scenes);
        change.accept(next);
        return new Lecture(next, open);
    }
}
