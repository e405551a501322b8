package org.hackenbench.diagram;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.value.LongGame;

/** The number line at several scales, one under the other. Each magnifies a single point of the one above. */
public final class ZoomedLine {
    /** The least and the most height of a scale, in sizes of type. */
    private static final double LEAST = 4.4;

    private static final double MOST = 7;

    private ZoomedLine() {}

    /** The lowest is the scale with an id. Without a game, they close in on 0. */
    public static NumberDiagram in(Rect room, double size, Optional<LongGame> game, String scale) {
        LongGame about = game.orElse(LongGame.ZERO);
        List<NumberScales.Scale> scales =
                NumberScales.of(about).shown(scale, Math.max(1, (int) (room.height() / (LEAST * size))));
        double pitch = Doubles.constrainToRange(room.height() / scales.size(), LEAST * size, MOST * size);
        List<LineStrip> strips = new ArrayList<>();
        for (int i = 0; i < scales.size(); i++) {
            Point centre = room.centre().plus(0, pitch * (i - (scales.size() - 1) / 2.0));
            strips.add(
                    new LineStrip(scales.get(i), about, Rect.around(centre, room.width() - size, LEAST * size), size));
        }
        Figure front = Figure.layers(strips.stream().map(strip -> strip.figure(game.map(NumberNames::tex))));
        List<Rect> labels =
                front.labels().map(label -> label.bounds().grown(0.15 * size)).toList();
        Stream<Mark> rays = IntStream.range(1, strips.size())
                .boxed()
                .flatMap(i -> Stream.of(Align.START, Align.END)
                        .map(end -> Line.between(
                                strips.get(i - 1).focus(),
                                strips.get(i).room().at(end, Align.MIDDLE).plus(0, -0.5 * size),
                                0.05 * size))
                        .map(ray -> Mark.of(ray.passingBehind(labels), Role.GUIDE)));
        Figure figure = Figure.layers(rays).behind(front).describedWhole(answers -> words(strips, game, answers));
        return NumberDiagram.of(figure, strips.stream().flatMap(LineStrip::numbers));
    }

    /** What the line shows of a game, in a sentence. */
    public static TextRun remark(LongGame game) {
        int order = game.asNumber()
                .filter(number -> number.signum() != 0)
                .map(number -> number.leading().exponent().signum())
                .orElse(0);
        boolean positive = game.number().signum() > 0;
        TextRun name = TextRun.math(NumberNames.tex(game));
        if (order > 0) {
            return Prose.of("{} is {} every whole number.", name, positive ? "above" : "below");
        }
        return order == 0
                ? NumberDiagram.standing(game)
                : Prose.of(
                        positive
                                ? "{} is below every positive fraction, and above every multiple of {}."
                                : "{} is above every negative fraction, and below every multiple of {}.",
                        name,
                        TextRun.math(positive ? "\\uparrow" : "\\downarrow"));
    }

    private static TextRun words(List<LineStrip> strips, Optional<LongGame> game, boolean answers) {
        List<TextRun> sentences =
                Lists.newArrayList(Prose.of("The number line at {}", Prose.count(strips.size(), "scale")));
        if (answers) {
            game.map(ZoomedLine::remark).ifPresent(sentences::add);
            strips.forEach(strip -> sentences.add(strip.words(game.isPresent())));
        }
        return Prose.sentences(sentences);
    }
}
