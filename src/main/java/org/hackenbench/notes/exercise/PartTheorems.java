package org.hackenbench.notes.exercise;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Position;
import org.hackenbench.topics.Subject;

/** Explains the parts of a sum that have a theorem of their own, since the sum's argument takes their values as known. */
final class PartTheorems {
    private static final int MOST_PARTS = 4;

    private final Subject sum;

    /** A part's index, and the way to its value. */
    private record Part(int index, Topic topic) {}

    private PartTheorems(Subject sum) {
        this.sum = sum;
    }

    /** One topic for each theorem. A part that comes twice is explained once. */
    static List<Topic> of(Subject sum) {
        PartTheorems all = new PartTheorems(sum);
        List<Drawing> parts = sum.drawings();
        Set<Position> seen = new HashSet<>();
        List<Part> explained = IntStream.range(0, parts.size())
                .filter(i -> parts.size() > 1 && seen.add(parts.get(i).position()))
                .boxed()
                .flatMap(i -> all.theorem(i).stream())
                .limit(MOST_PARTS)
                .toList();
        return Multimaps.index(explained, part -> part.topic.id()).asMap().entrySet().stream()
                .map(alike -> new Topic(alike.getKey(), () -> all.steps(alike.getValue())).lettered(sum::lettering))
                .toList();
    }

    private Optional<Part> theorem(int index) {
        return sum.drawings().get(index).explanations().stream()
                .filter(topic -> topic.about() == Topic.About.VALUE && topic.id() != TopicId.NIM_SUM)
                .findFirst()
                .map(topic -> new Part(index, Exercise.toValue(topic).calling(Map.of("G", name(index)))));
    }

    private Sentence.Maths name(int index) {
        int number = index + 1;
        return sum.naming().of(index).orElse(Sentence.symbol("G" + number, "G" + number, "G_{" + number + "}"));
    }

    /** A game's rule is spelt out for the first of its parts. Later ones show only where it leads. */
    private List<Step> steps(Collection<Part> parts) {
        List<Step> all = new ArrayList<>();
        Set<String> told = new HashSet<>();
        for (Part part : parts) {
            List<Step> own = part.topic.steps().get();
            Step last = own.get(own.size() - 1);
            Sentence called = called(part.index, last);
            if (told.add(sum.drawings().get(part.index).position().title())) {
                all.add(own.get(0).after(Sentence.of("Take {} alone.", called)));
                all.addAll(own.subList(1, own.size()));
            } else {
                all.add(Step.lettering(
                                Sentence.of("Treat {} in the same way.", called),
                                last.display(),
                                last.picture().andThen(figure -> figure.filter(mark -> mark.role() != Role.HALO)))
                        .listing(last.lines()));
            }
        }
        return all;
    }

    /** A part without a name is given one only if its result is written with that. */
    private Sentence called(int index, Step last) {
        Sentence.Maths name = name(index);
        if (sum.naming().of(index).isPresent()) {
            return Sentence.of("{}", name);
        }
        return last.display().spell(Format.LATEX).contains(name.spell(Format.LATEX))
                ? Sentence.of("part " + (index + 1) + ", called {},", name)
                : Sentence.words("part " + (index + 1));
    }
}
