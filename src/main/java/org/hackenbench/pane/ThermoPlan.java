package org.hackenbench.pane;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.diagram.ThermoLens;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.diagram.ThermoShift;
import org.hackenbench.diagram.ThermoStyle;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.Spot;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.text.TextBlock;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.SplitSum;

/**
 * What a thermograph is to show.
 *
 * @param name of the game, in TeX
 * @param parts the values to lay over it, each with its name if it has one
 * @param step of a construction on a slide, from 1, or 0 if there is none
 */
public record ThermoPlan(
        LongGame value,
        Optional<String> name,
        List<Part> parts,
        ThermoSettings settings,
        ThermographPane.PaneState state,
        int step,
        Definitions definitions)
        implements PanePlan {
    private static final List<String> LETTERS = List.of("G", "H", "J", "K", "M", "N", "P", "Q");
    static final List<ThermoRequest.Stage> STAGES = List.of(ThermoRequest.Stage.values());
    private static final double SMALLEST_TYPE = 13;

    /** A part of the canvas. */
    public record Part(Optional<String> name, Game value) {}

    /** The short game whose walls are drawn. */
    private Game game() {
        return ThermoShift.drawn(value);
    }

    /** Finding the pinned games may be slow. Games without names get letters, and a key if they are not on the canvas. */
    public ThermoRequest request(Evaluator evaluator) {
        ThermoRequest.Stage stage = step == 0 ? state.stage() : STAGES.get(Math.min(step, STAGES.size()) - 1);
        Game game = game();
        if (value.asShort().isEmpty()) {
            // The axis is marked in steps from a long number, where no short game has a place.
            return new ThermoRequest(
                    game, ThermoShift.of(value), name.orElse(""), List.of(), false, stage, state.line(), state.probe());
        }
        Set<String> taken = Stream.concat(name.stream(), parts.stream().flatMap(part -> part.name.stream()))
                .collect(toSet());
        Iterator<String> letters = Stream.concat(
                        LETTERS.stream(), IntStream.iterate(1, n -> n + 1).mapToObj(n -> "G_{" + n + "}"))
                .filter(letter -> !taken.contains(letter))
                .iterator();
        List<ThermoRequest.Overlay> all = new ArrayList<>();
        parts.forEach(part -> all.add(
                new ThermoRequest.Overlay(part.name.orElseGet(letters::next), part.value, part.name.isEmpty())));

        String own = name.orElseGet(() -> ownName(all, letters));
        settings.pins().stream()
                .map(evaluator.in(definitions)::value)
                .forEach(pin -> all.add(new ThermoRequest.Overlay(letters.next(), pin, true)));
        Set<Game> seen = new HashSet<>(Set.of(game));
        return new ThermoRequest(
                game,
                own,
                all.stream().filter(other -> seen.add(other.game())).toList(),
                settings.belowZero(),
                stage,
                state.line(),
                state.probe());
    }

    /** A game without a name takes that of an equal part or of the parts' sum, or a letter if it is among others. */
    private String ownName(List<ThermoRequest.Overlay> named, Iterator<String> letters) {
        Optional<ThermoRequest.Overlay> same =
                named.stream().filter(part -> part.game().equals(game())).findFirst();
        if (same.isPresent()) {
            return same.get().name();
        }
        if (parts.size() > 1
                && SplitSum.of(Lists.transform(parts, Part::value)).value().equals(game())) {
            return named.size() > 3
                    ? "\\mathrm{sum}"
                    : named.stream().map(ThermoRequest.Overlay::name).collect(joining(" + "));
        }
        return named.isEmpty() && settings.pins().isEmpty() ? "" : letters.next();
    }

    /** Ink sticks to values and temperatures, or to the lens. */
    public static List<Spot> spots(ThermoRequest request, ThermoPlot plot) {
        Stream<Spot> lens = plot.lens().stream()
                .flatMap(own -> Spot.of(ThermographPane.ID, "lens", own.picture(), own.placement()).stream());
        Optional<Spot> plane = plot.scale()
                .about(request.game().mean())
                .map(placement -> new Spot(
                        InkStroke.Anchor.in(ThermographPane.ID, "plane"),
                        plot.scale().room(),
                        placement));
        return Stream.concat(plane.stream(), lens).toList();
    }

    @Override
    public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
        ThermoRequest request = request(evaluator);
        Rect rect = room.rect();
        boolean staged = step > 0 && request.isBuilt();
        Layout remark = TextBlock.centred(request.remark(), rect.width(), room.least(), Role.MUTED);
        Placement placement =
                Placement.scaling(room.least() / SMALLEST_TYPE * (rect.height() > 17 * room.least() ? 1.15 : 1));
        Rect chart = rect.withBottom(rect.bottom() - Math.max(remark.height(), staged ? 1.4 * room.least() : 0));
        ThermoPlot plot = ThermoPlot.of(request, placement.inverse().apply(chart), ThermoStyle.SLIDE, Placement.NONE);
        return PaneFigure.legible(
                        plot.withoutLens().placed(placement),
                        spots(request, plot).stream()
                                .map(spot -> spot.placed(placement))
                                .toList(),
                        room)
                .adding(plot.lens().map(ThermoLens::figure).orElse(Figure.EMPTY).placed(placement))
                .crowdedIf(plot.lens().filter(ThermoLens::isShrunk).isPresent())
                .adding(remark.at(rect.left(), chart.bottom()))
                .stepping(staged ? STAGES.size() : 0)
                .with(new PaneFigure.Gestures() {
                    @Override
                    public void click(PaneHost host, PaneFigure.Click click) {
                        ThermographPane.click(
                                host, request, plot, placement.inverse().apply(click.point()));
                    }

                    @Override
                    public void drag(PaneHost host, Point point) {
                        ThermographPane.drag(host, plot, placement.inverse().apply(point));
                    }
                });
    }
}
