package org.hackenbench.pane;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.analysis.Analyser;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.PartTitles;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideSum;
import org.hackenbench.picture.SumLayout;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.picture.SumWords;
import org.hackenbench.picture.ValueText;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Effort;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Player;

/** The canvas: the parts as they were drawn. */
public final class PositionPane extends PaneProvider {
    public static final String ID = "position";

    private static final int SYMBOLS = 36;

    /** The canvas as it stands still. On the screen a slide has the live canvas in its place. */
    private record Plan(
            List<Drawing> parts, Naming naming, Analysis analysis, View.Labels labels, boolean asked, boolean values)
            implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            List<Annotation> annotations = labels.player()
                    .filter(any -> asked)
                    .map(player -> Annotation.answering(parts, naming, analysis, player))
                    .orElseGet(() -> Annotation.of(parts, naming, analysis, labels.player(), false));
            List<Drawing> terms = SumPicture.terms(parts, analysis.apart());
            SumLayout layout =
                    SlideSum.layout(parts, terms.stream().map(SlideSum::frame).toList(), room.plain());
            Figure figure = layout.signs(parts, analysis.apart())
                    .behind(PartTitles.over(layout, parts, room.plain()))
                    .behind(SlideSum.feet(layout, Lists.transform(annotations, Optional::of), values, room.plain()));
            List<Figure> marked = IntStream.range(0, terms.size())
                    .mapToObj(i -> Figure.layers(
                            terms.get(i).figure(),
                            PartTitles.apartFrom(
                                    SlideSum.numbers(
                                            terms.get(i),
                                            room.least()
                                                    / layout.slots()
                                                            .get(i)
                                                            .placement()
                                                            .scale()),
                                    parts),
                            annotations.get(i).marks()))
                    .toList();
            for (int i = 0; i < parts.size(); i++) {
                figure =
                        figure.behind(marked.get(i).placed(layout.slots().get(i).placement()));
            }
            return PaneFigure.legible(
                    figure.describedWhole(SumWords.of(annotations, marked, analysis.apart())),
                    layout.spots(ID, part -> part),
                    room);
        }
    }

    public PositionPane() {
        super(ID, "Position", Dock.CANVAS);
    }

    @Override
    public Result<PanePlan> onSlide(PaneInput now) {
        return now.analysis()
                .moves()
                .with(new Plan(
                        now.parts(),
                        now.naming(),
                        now.analysis(),
                        now.view().labels(),
                        now.asksForWinningMoves(),
                        now.writesValuesUnderParts()));
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        Set<Reveal> stages =
                now.view().labels() == View.Labels.OFF ? EnumSet.noneOf(Reveal.class) : EnumSet.of(Reveal.MOVES);
        // Names have no values to be written under them.
        if (now.writesValuesUnderParts()
                && (now.setup().convention() != Convention.NORMAL
                        || !now.parts().stream().map(Drawing::position).allMatch(TypedGame::isName))) {
            stages.add(now.parts().size() > 1 ? Reveal.PARTS : Reveal.VALUE);
        }
        return stages;
    }

    /** What tells an exported picture of misère play from one of normal play. */
    static Figure notice(PaneInput now) {
        return now.setup().convention() == Convention.NORMAL
                ? Figure.EMPTY
                : Figure.of(Mark.words(Convention.MISERE_NOTICE, Point.ORIGIN, 17, Role.INK));
    }

    /** Some of the parts, with the ink on them. Winning moves are those of the whole canvas. */
    private static Figure exported(PaneInput now, List<Integer> shown, Picture.Detail detail, boolean coordinates) {
        Analysis analysis = detail.moves()
                ? now.solvedTo(Reveal.MOVES)
                : detail.values() ? Analyser.partsOf(now.analysis()) : now.solvedTo(Reveal.NOTHING);
        Optional<Player> marked =
                detail.moves() ? now.view().labels().player().or(() -> Optional.of(Player.LEFT)) : Optional.empty();
        List<Annotation> all = Annotation.of(now.parts(), now.naming(), analysis, marked, detail.values());
        SumPicture canvas = SumPicture.numbered(
                shown.stream()
                        .map(all::get)
                        .map(part -> detail.values() ? part : part.withoutValue())
                        .toList(),
                now.analysis().apart(),
                coordinates);
        boolean summed = shown.size() > 1 && detail.values() && !now.analysis().apart();
        Optional<String> total = summed ? total(analysis) : Optional.empty();
        Figure ink = new InkFigure(canvas.layout().spots(ID, shown::get), 0.7).of(now.ink());
        return Figure.layers(canvas.figure(), total.map(canvas.layout()::total).orElse(Figure.EMPTY), ink)
                .stackedOn(notice(now), 8);
    }

    /** The value of the sum in TeX, if it is in easy reach and short enough to be written whole. */
    private static Optional<String> total(Analysis analysis) {
        if (!analysis.convention().hasValue(analysis.sum())) {
            return Optional.empty();
        }
        return Effort.quickSum(NormalPlay.of(analysis.sum()).partValues())
                .map(value -> ValueText.of(
                                new Value.ShortGame(value), analysis.value().position())
                        .brief(SYMBOLS))
                .filter(sum -> !sum.spell(Format.UNICODE).contains("…"))
                .map(sum -> sum.spell(Format.LATEX));
    }

    @Override
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        return pictures(now, false);
    }

    /** They need coordinates in a document whose words name moves. */
    public static List<Picture> pictures(PaneInput now, boolean coordinates) {
        List<Integer> all = IntStream.range(0, now.parts().size()).boxed().toList();
        List<Picture> pictures = new ArrayList<>();
        pictures.add(new Picture("Position", detail -> exported(now, all, detail, coordinates), Picture.Kind.POSITION));
        for (int i = 0; now.parts().size() > 1 && i < now.parts().size(); i++) {
            String name = now.naming().plain(i, "Part") + " (" + (i + 1) + ": "
                    + now.analysis().sum().terms().get(i).title() + ")";
            List<Integer> one = List.of(i);
            Picture picture = new Picture(name, detail -> exported(now, one, detail, coordinates));
            pictures.add(
                    now.followed().equals(OptionalInt.of(i)) && now.view().part() == i ? 0 : pictures.size(), picture);
        }
        return pictures;
    }
}
