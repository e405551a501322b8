package org.hackenbench.slide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.plain.Samples;

/** Slides and their slides, as the tests of slides need them. */
final class SlideFixtures {
    private SlideFixtures() {}

    static Slide read(String slide) {
        return read(slide, 2);
    }

    static Slide read(String slide, int version) {
        String file = "{\"format\": \"hackenbench\", \"version\": " + version + ", \"scenes\": [" + slide + "]}";
        return LectureReader.read(file.getBytes(UTF_8), Samples.EVALUATOR)
                .lecture()
                .orElseThrow()
                .slides()
                .get(0);
    }

    static Figure slide(SlideState now, SlideShape shape) {
        return SlidePicture.figure(now, shape, Samples.EVALUATOR);
    }

    static SlideState solved(Slide slide) {
        return SlideState.of(slide).solved(slide.view().reveal());
    }

    static List<String> texts(Figure figure) {
        return figure.marks().stream()
                .filter(mark -> mark.shape() instanceof TextShape)
                .map(mark -> ((TextShape) mark.shape()).text().content())
                .toList();
    }

    static void assertLegible(SlideState now, SlideShape shape) {
        for (Mark mark : slide(now, shape).marks()) {
            if (mark.shape() instanceof TextShape text && !text.text().content().isBlank()) {
                assertThat(text.size()).as(text.text().content()).isGreaterThan(shape.least() - 0.01);
                assertThat(Stream.of(
                                new Point(text.bounds().left(), text.bounds().top()),
                                new Point(text.bounds().right(), text.bounds().bottom())))
                        .as(text.text().content())
                        .allMatch(corner -> shape.page().distance(corner) < 1);
            }
        }
    }
}
