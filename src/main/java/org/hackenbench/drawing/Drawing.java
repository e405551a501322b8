package org.hackenbench.drawing;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Player;

/** An immutable picture of a position. It stands on y = 0, and a unit is about a pixel at its natural size. */
public interface Drawing {
    /** A picture of a position, with an automatic layout. */
    static Drawing of(Position position) {
        return Artist.of(position).draw(position);
    }

    static Sum sum(List<Drawing> parts) {
        return new Sum(parts.stream().map(Drawing::position).toList());
    }

    /** The games that some pictures are of, such as "Nim and Chomp". Games that were typed in braces have no such name. */
    static String games(List<Drawing> parts) {
        List<String> titles = parts.stream()
                .map(Drawing::position)
                .flatMap(position -> position.ruleset().stream())
                .map(Ruleset::caption)
                .distinct()
                .toList();
        return titles.size() < 2
                ? String.join("", titles)
                : String.join(", ", titles.subList(0, titles.size() - 1))
                        + (titles.stream().anyMatch(title -> title.contains(" and ")) ? ", and " : " and ")
                        + Iterables.getLast(titles);
    }

    /** The drawings of a sum after a move, with all that remains in its place. */
    static List<Drawing> after(List<Drawing> parts, SumMove move) {
        List<Drawing> after = new ArrayList<>(parts);
        after.set(move.part(), parts.get(move.part()).after(move.move()));
        return List.copyOf(after);
    }

    /** Does the slow half of showing a drawing, which is to print and typeset it. */
    static Drawing measured(Drawing drawing) {
        drawing.position().text();
        drawing.frame();
        drawing.coordinates().bounds();
        return drawing;
    }

    Position position();

    /** Its {@linkplain Figure#description description} is one sentence, from which the position could be drawn again. */
    Figure figure();

    /** The room that the picture needs while it is edited. */
    default Rect frame() {
        return figure().behind(editor().handles()).bounds();
    }

    /** How far the labels of moves stand above the picture. A slide keeps that free, so that they cover none of its words. */
    default double headroom() {
        return 0;
    }

    /** What is clicked to make the move, in order. */
    List<Shape> sites(Move move);

    /** What a person can point at, given a player's offered moves. Of a move that stands for many, some may be in sight. */
    default List<Move> targets(Player player, List<Move> offered) {
        return offered;
    }

    /** Where the value after the move is written: one place for each game that the move is made in. */
    default List<Shape> labelSites(Move move) {
        return sites(move).subList(0, 1);
    }

    /** Where a winning move is marked: on each thing that tells it from the other moves. */
    default List<Shape> markSites(Move move) {
        return labelSites(move);
    }

    /** The sign on those marks, in TeX. */
    default String markSign(Move move) {
        return "\\checkmark";
    }

    /** Whether a mark can tell a move. If not, a slide draws each winning move by itself. */
    default boolean hasMarkableMoves() {
        return true;
    }

    /** This picture after the move, with all that remains in its place. */
    default Drawing after(Move move) {
        return redrawn(move.result());
    }

    /** This picture with a ghost of whatever the move takes away. A label that another replaces leaves none. */
    default Figure preview(Move move) {
        Figure after = after(move).figure();
        Set<Point> labelled = after.labels().map(TextShape::at).collect(toSet());
        return ofMove(
                move,
                figure().filter(mark -> !(mark.shape() instanceof TextShape label && labelled.contains(label.at())))
                        .map(mark -> mark.fadedIf(true))
                        .behind(after));
    }

    /** A picture of a move, described by this position and the move's words. */
    default Figure ofMove(Move move, Figure picture) {
        return picture.described(
                () -> Prose.of("{}, showing the move “{}”", Prose.clause(figure().description()), words(move)));
    }

    /** The preview, with a glow behind what is clicked. */
    default Figure showing(Move move) {
        return Figure.layers(sites(move).stream().map(Mark::halo)).behind(preview(move));
    }

    /** The picture after the move, in which that can still be seen. */
    default Figure marking(Move move) {
        return showing(move);
    }

    /** The move in words for someone who sees this picture, and so in terms of what it shows. */
    default String words(Move move) {
        return move.words(Format.UNICODE);
    }

    /** Numbers that a class needs in order to read the picture from afar, such as the sizes of heaps. */
    default Figure numerals() {
        return Figure.EMPTY;
    }

    /** The numbers of the rows, columns or heaps, if the words for a move use them and the figure lacks them. */
    default Figure coordinates() {
        return Figure.EMPTY;
    }

    /** This picture as it stands after another part of a sum. */
    default Drawing following() {
        return this;
    }

    /** Whether it is drawn without its sign, and so needs a minus before it in place of a plus. */
    default boolean isSubtracted() {
        return false;
    }

    /** Whether nothing has been drawn yet. */
    default boolean isBlank() {
        return false;
    }

    /** The independent pieces whose sum this is. */
    default List<Drawing> pieces() {
        return List.of(this);
    }

    /** The picture without whatever can no longer matter, as the books draw a position in a tree. */
    default List<Drawing> stripped() {
        return List.of(this);
    }

    /** The ruleset's own explanations of this position, beside those that every position has. */
    default List<Topic> explanations() {
        return List.of();
    }

    /** Marks that tell of values inside the picture. Unlike the figure, they may take long to find. */
    default Figure findings() {
        return Figure.EMPTY;
    }

    default Drawing negated() {
        return redrawn(position().negative());
    }

    /** A picture of another position of the same ruleset, which keeps as much of this layout as still fits. */
    default Drawing redrawn(Position next) {
        return of(next);
    }

    Editor editor();
}
