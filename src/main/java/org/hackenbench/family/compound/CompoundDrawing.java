package org.hackenbench.family.compound;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Arranged;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Editor;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.CompoundPosition;
import org.hackenbench.solve.CompoundPosition.Choice;
import org.hackenbench.value.Compound;

/**
 * The parts of a compound in a row, with its sign between them. A pick id is a part's index, a colon, and that part's
 * own.
 */
public record CompoundDrawing(Compound kind, List<Drawing> parts) implements Arranged {
    private static final double GAP = 56;

    /** Each part's own layout, which is empty if it has none. */
    record Layout(List<Object> parts) {}

    public static Drawing of(CompoundPosition position) {
        return new CompoundDrawing(
                position.kind(), position.parts().stream().map(Drawing::of).toList());
    }

    @Override
    public CompoundPosition position() {
        return new CompoundPosition(kind, parts.stream().map(Drawing::position).toList());
    }

    /** Whether a drawing is of a sum in which one move can be made in several parts. */
    public static boolean isSimultaneous(Drawing drawing) {
        return drawing instanceof CompoundDrawing joined && joined.kind.isSimultaneous();
    }

    /** Where each part stands. */
    List<Placement> places() {
        List<Placement> places = new ArrayList<>();
        double left = 0;
        for (Drawing part : parts) {
            Rect frame = part.frame();
            places.add(Placement.shift(left - frame.left(), 0));
            left += frame.width() + GAP;
        }
        return places;
    }

    /** A figure for each part, in that part's place and with its pick ids. */
    Figure row(IntFunction<Figure> ofPart) {
        List<Placement> places = places();
        return Figure.layers(IntStream.range(0, parts.size())
                .mapToObj(i -> ofPart.apply(i)
                        .placed(places.get(i))
                        .map(mark -> mark.pick() == null ? mark : mark.picking(i + ":" + mark.pick()))));
    }

    /** The frame of each part, in that part's place. */
    List<Rect> frames() {
        return Streams.zip(places().stream(), parts.stream(), (place, part) -> place.apply(part.frame()))
                .toList();
    }

    private Point signAfter(int part) {
        return new Point(frames().get(part).right() + GAP / 2, -28);
    }

    private Figure signs() {
        return Figure.layers(
                IntStream.range(0, parts.size() - 1).mapToObj(i -> Mark.math(kind.sign(), signAfter(i), 26, Role.INK)));
    }

    @Override
    public Figure figure() {
        return row(i -> parts.get(i).figure())
                .behind(signs())
                .described(() -> Prose.of(
                        "{} of {}: {}",
                        kind.title(),
                        Prose.count(parts.size(), "game"),
                        Prose.clauses(Lists.transform(
                                parts, part -> Prose.clause(part.figure().description())))));
    }

    /** The picture with an answer in TeX under each part. */
    public Figure captioned(IntFunction<String> tex) {
        Figure figure = figure();
        Figure captions = row(i -> {
            Point below = new Point(
                    parts.get(i).figure().bounds().centre().x(), figure.bounds().bottom() + 20);
            return Mark.math(tex.apply(i), below, 20, Role.INK).figure();
        });
        return figure.behind(captions.introduced("Under the games stand").asAnswer());
    }

    @Override
    public Figure numerals() {
        Point above = figure().behind(coordinates())
                .bounds()
                .at(Align.MIDDLE, Align.START)
                .plus(0, -20);
        return row(i -> parts.get(i).numerals())
                .behind(Mark.words(kind.title(), above, 15, Role.MUTED))
                .unspoken();
    }

    @Override
    public Figure coordinates() {
        return row(i -> parts.get(i).coordinates());
    }

    @Override
    public Rect frame() {
        return Rect.holding(frames().stream()).union(signs().bounds());
    }

    /** The moves are clicked from left to right. Where a player may go on to a later part, a click on the sign declines. */
    @Override
    public List<Shape> sites(Move move) {
        List<Shape> sites = inPlace(move, Drawing::sites);
        int last = ((Choice) move).moves().lastKey();
        if (kind.isSelective() && last < parts.size() - 1) {
            sites.add(new Disc(signAfter(last), 14));
        }
        return sites;
    }

    @Override
    public List<Shape> labelSites(Move move) {
        return inPlace(move, Drawing::labelSites);
    }

    @Override
    public boolean hasMarkableMoves() {
        return !isSimultaneous(this);
    }

    /** The shapes that each part gives for its share of a move, in that part's place. */
    private List<Shape> inPlace(Move move, BiFunction<Drawing, Move, List<Shape>> ofPart) {
        List<Placement> places = places();
        List<Shape> shapes = new ArrayList<>();
        ((Choice) move)
                .moves()
                .forEach((i, own) ->
                        ofPart.apply(parts.get(i), own).forEach(shape -> shapes.add(shape.placed(places.get(i)))));
        return shapes;
    }

    @Override
    public Drawing after(Move move) {
        Map<Integer, Move> moves = ((Choice) move).moves();
        List<Drawing> after = ((Choice) move)
                .kept().stream()
                        .map(i -> moves.containsKey(i) ? parts.get(i).after(moves.get(i)) : parts.get(i))
                        .toList();
        return after.size() == 1 ? after.get(0) : new CompoundDrawing(kind, after);
    }

    @Override
    public Figure preview(Move move) {
        Choice choice = (Choice) move;
        Figure previews = row(i -> choice.moves().containsKey(i)
                ? parts.get(i).preview(choice.moves().get(i))
                : parts.get(i).figure().map(mark -> mark.fadedIf(!choice.kept().contains(i))));
        return ofMove(move, previews.behind(signs()));
    }

    /** The parts close up after a move, so no trace of the move can be shown. */
    @Override
    public Figure marking(Move move) {
        return after(move).figure();
    }

    @Override
    public String words(Move move) {
        return ((Choice) move).words((part, own) -> parts.get(part).words(own));
    }

    @Override
    public Drawing negated() {
        return new CompoundDrawing(
                kind, kind.mirrored(parts.stream().map(Drawing::negated).toList()));
    }

    @Override
    public Drawing redrawn(Position next) {
        if (!(next instanceof CompoundPosition other) || other.parts().size() != parts.size()) {
            return Drawing.of(next);
        }
        return ofEach(other.kind(), i -> {
            Drawing old = parts.get(i);
            Position now = other.parts().get(i);
            return old.position().equals(now)
                    ? old
                    : old.position().isSameGameAs(now) ? old.redrawn(now) : Drawing.of(now);
        });
    }

    @Override
    public Editor editor() {
        return new CompoundEditor(this);
    }

    /** A compound with as many parts as this one, each given by its index. */
    private CompoundDrawing ofEach(Compound newKind, IntFunction<Drawing> part) {
        return new CompoundDrawing(
                newKind, IntStream.range(0, parts.size()).mapToObj(part).toList());
    }

    CompoundDrawing with(int part, Drawing next) {
        return ofEach(kind, i -> i == part ? next : parts.get(i));
    }

    /** The pick ids that belong to one part, with its index taken off. */
    static Set<String> within(int part, Set<String> ids) {
        return ids.stream()
                .filter(id -> id.startsWith(part + ":"))
                .map(id -> id.substring(id.indexOf(':') + 1))
                .collect(toSet());
    }

    /** Joins a map from each part into one, with the part's index put before each pick id. */
    Map<String, String> gathered(Function<Drawing, Map<String, String>> ofPart) {
        Map<String, String> all = new LinkedHashMap<>();
        IntStream.range(0, parts.size())
                .forEach(i -> ofPart.apply(parts.get(i)).forEach((id, text) -> all.put(i + ":" + id, text)));
        return all;
    }

    @Override
    public Map<String, String> labels() {
        return gathered(Arranged::labelsOf);
    }

    @Override
    public Drawing labelled(Map<String, String> labels) {
        CompoundDrawing labelled = ofEach(
                kind,
                i -> Arranged.label(
                        parts.get(i),
                        Maps.toMap(within(i, labels.keySet()), id -> requireNonNull(labels.get(i + ":" + id)))));
        Preconditions.checkArgument(labelled.labels().size() == labels.size(), "a label is for no part of this sum");
        return labelled;
    }

    @Override
    public Optional<Record> layout() {
        return Optional.of(new Layout(parts.stream()
                .map(part -> Arranged.layoutOf(part).<Object>map(own -> own).orElse(Map.of()))
                .toList()));
    }

    @Override
    public Drawing restored(StoredLayout stored) {
        Preconditions.checkArgument(
                stored.as(Layout.class).parts().size() == parts.size(), "the layout needs an entry for each part");
        return ofEach(
                kind,
                i -> stored.ofPart(i)
                        .map(own -> Arranged.restore(parts.get(i), own))
                        .orElse(parts.get(i)));
    }
}
