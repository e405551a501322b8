package org.hackenbench.family.numbers;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.drawing.Coordinates;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.BinaryColumns;
import org.hackenbench.explain.ImpartialSum;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.rules.Move;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Each number as a heap. This also serves for a position that is too large for its game's own picture. */
public class HeapDrawing extends NumberDrawing {
    private final HeapLook look;

    public HeapDrawing(NumberPosition position) {
        this(position, HeapLook.COUNTERS);
    }

    public HeapDrawing(NumberPosition position, HeapLook look) {
        super(position);
        this.look = look;
    }

    /** A user's rule may have negative arguments, which are drawn by their size. */
    protected HeapPicture picture() {
        return new HeapPicture(Lists.transform(numbers(), BigInteger::abs), look);
    }

    /** What the rules call one of its heaps, however that is drawn. */
    protected String noun() {
        return "heap";
    }

    /** Whether heaps may be added and removed. */
    protected boolean takesAnyNumber() {
        return position().rules().partSize() == 1;
    }

    /** What comes of a size that was typed, and is no whole number. */
    protected Edit withSize(int heap, String reply) {
        throw new IllegalArgumentException("A size is a whole number, 0 or more.");
    }

    /** Where the heaps alone would not tell a position of a user's rules, its text stands over them. */
    @Override
    protected Figure drawn() {
        Figure heaps = picture().figure();
        if (!(position().rules() instanceof UserHeaps rules) || rules.isToldByHeaps(position())) {
            return heaps;
        }
        String text = numbers().isEmpty() ? "0" : Ascii.truncate(position().text(), 40, "…");
        Point above = new Point(heaps.bounds().centre().x(), heaps.bounds().top() - 36);
        return heaps.behind(Mark.words(text, above, 15, Role.INK));
    }

    @Override
    protected TextRun contents() {
        return position().rules() instanceof UserHeaps rules && !rules.isToldByHeaps(position())
                ? Prose.of(
                        "{}, for the position {}",
                        picture().words(noun()),
                        Ascii.truncate(position().text(), 200, "…"))
                : picture().words(noun());
    }

    @Override
    public Figure numerals() {
        return picture().numerals(position().title());
    }

    /** A user's rules word a move by the position that it leaves. */
    @Override
    public Figure coordinates() {
        HeapPicture picture = picture();
        int heaps = picture.drawn();
        return heaps < 2 || position().rules() instanceof UserHeaps
                ? Figure.EMPTY
                : Coordinates.along("heap", heaps, heap -> picture.foot(heap).plus(0, Coordinates.GAP));
    }

    /** In each heap that shrinks, the lowest counter that goes. If none does, the top of the first. */
    @Override
    public List<Shape> sites(Move move) {
        NumberMove made = (NumberMove) move;
        HeapPicture heaps = picture();
        List<Shape> sites = new ArrayList<>();
        for (int i = 0; i < made.to().size(); i++) {
            BigInteger left = made.to().get(i).abs();
            if (left.compareTo(heaps.sizes().get(made.index() + i)) < 0) {
                sites.add(heaps.counter(made.index() + i, left));
            }
        }
        BigInteger top =
                heaps.sizes().get(made.index()).subtract(BigInteger.ONE).max(BigInteger.ZERO);
        return sites.isEmpty() ? List.of(heaps.counter(made.index(), top)) : sites;
    }

    @Override
    public List<Shape> labelSites(Move move) {
        return List.of(HeapPicture.between(sites(move)));
    }

    @Override
    public Editor editor() {
        return new HeapEditor(this, picture());
    }

    /** Impartial heaps as binary columns, given their Grundy values. */
    protected final ImpartialSum columns(Supplier<List<BigInteger>> values) {
        return new ImpartialSum(
                Suppliers.memoize(() -> BinaryColumns.of(noun(), values.get())),
                value -> NormalPlay.of(position()).movesTo(Player.LEFT, Game.nimber(value)).stream()
                        .map(move -> new ImpartialSum.Change(
                                ((NumberMove) move.move()).index(),
                                Naming.inSentence(move.words()),
                                () -> showing(move.move())))
                        .toList());
    }
}
