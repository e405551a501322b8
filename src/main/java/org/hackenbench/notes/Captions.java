package org.hackenbench.notes;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.hackenbench.document.Article;
import org.hackenbench.document.Illustration;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.pane.EquationPane;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.NumbersPane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.TreePane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.slide.SlideState;

/** The words under a figure. They say what kind of thing it is and how to read it, and never give a formula for a position. */
final class Captions {
    private static final ImmutableList<String> COUNTS =
            ImmutableList.of("two", "three", "four", "five", "six", "seven", "eight", "nine");

    private Captions() {}

    /** For the pictures of some panes that stand side by side. */
    static Sentence of(List<PaneProvider> panes, SlideState now, boolean values) {
        Sentence all = Sentence.words("");
        for (int i = 0; i < panes.size(); i++) {
            boolean follows = panes.subList(0, i).stream().anyMatch(HandoutSlide::showsPosition);
            all = Sentence.of(
                    "{}{}{}",
                    all,
                    i == 0 ? "" : i < panes.size() - 1 ? ", " : ", and ",
                    phrase(panes.get(i), now, values, follows));
        }
        String first = ((Sentence.Words) all.pieces().get(0)).text();
        return Sentence.of(
                "{}{}{}.",
                Ascii.toUpperCase(first.substring(0, 1)),
                first.substring(1),
                new Sentence(all.pieces().subList(1, all.pieces().size())));
    }

    private static Sentence phrase(PaneProvider pane, SlideState now, boolean values, boolean follows) {
        Sentence game = now.subject()
                .naming()
                .whole()
                .map(name -> Sentence.of("{}", name))
                .orElseGet(() ->
                        Sentence.words(now.parts().size() > 1 && !now.setup().apart() ? "this sum" : "this game"));
        return switch (pane.id()) {
            case PositionPane.ID -> position(now, values);
            case EquationPane.ID ->
                follows
                        ? Sentence.words("its options")
                        : Sentence.of("{}, written by its options", position(now, false));
            case LatticePane.ID -> lattice(now.view().get(LatticeSettings.KEY), game);
            case ThermographPane.ID ->
                follows ? Sentence.words("its thermograph") : Sentence.of("the thermograph of {}", game);
            case TreePane.ID -> follows ? Sentence.words("its game tree") : Sentence.of("the tree of {}", game);
            case NumbersPane.ID ->
                Sentence.words(
                        now.view().get(NumberSettings.KEY).line()
                                ? "the number line, with each scale a point of the one above"
                                : "the tree of numbers, with a row for each birthday");
            case MovesPane.ID ->
                Sentence.words(follows ? "the moves from it" : "each player's moves, with the values that they leave");
            default -> Sentence.words("the " + Ascii.toLowerCase(pane.title()));
        };
    }

    /** A table has its own heading and remark, which become its caption. */
    static Article.Pictures ofTable(Illustration table, Printed printed) {
        TextRun words = table.figure()
                .labels()
                .flatMap(label -> label.passage().stream())
                .distinct()
                .map(TextShape.Passage::text)
                .filter(line -> !line.content().isBlank())
                .map(line -> line.content().endsWith(".") ? line : line.then(TextRun.words(".")))
                .reduce((first, next) -> first.then(TextRun.words(" ")).then(next))
                .orElse(TextRun.words("A table of values."));
        Predicate<Mark> isWords = mark ->
                mark.shape() instanceof TextShape label && label.passage().isPresent();
        Rect gap = table.figure().filter(isWords).bounds();
        // The key to its colours moves up into their place.
        Figure rest = table.figure()
                .filter(isWords.negate())
                .map(mark -> mark.bounds().top() >= gap.bottom() - 1
                        ? mark.placed(Placement.shift(0, -gap.height()))
                        : mark);
        return new Article.Pictures(
                List.of(new Illustration(rest, table.warnings())), Optional.of(printed.caption(words)));
    }

    private static Sentence lattice(LatticeSettings settings, Sentence game) {
        OptionalInt day = settings.order().day();
        Sentence games = day.isPresent()
                ? Sentence.of("the games born by day {}", day.getAsInt())
                : settings.order() == LatticeSettings.Order.OPTIONS
                        ? Sentence.of("the options of {}", game)
                        : Sentence.words("some games");
        return Sentence.of("{} in their order, with the greater ones higher", games);
    }

    private static Sentence position(SlideState now, boolean values) {
        int count = now.parts().size();
        String many = count - 2 < COUNTS.size() && count > 1 ? COUNTS.get(count - 2) : String.valueOf(count);
        String games =
                now.parts().stream().allMatch(part -> part.position().ruleset().isPresent())
                        ? Drawing.games(now.parts())
                        : "";
        Optional<Sentence.Maths> name = now.naming().whole().filter(any -> count == 1);
        String several = (now.setup().apart() ? "" : "a sum of ") + many;
        Sentence all = count > 1
                ? Sentence.words(
                        games.isEmpty()
                                ? several + " games"
                                : now.setup().apart() || isOneGame(now.parts())
                                        ? several + " positions of " + games
                                        : "a sum of " + games)
                : games.isEmpty()
                        ? name.map(own -> Sentence.of("the game {}", own)).orElse(Sentence.words("a game"))
                        : Sentence.words("a position of " + games);
        return values && now.view().labels() != View.Labels.OFF ? Sentence.of("{}, with the moves labelled", all) : all;
    }

    private static boolean isOneGame(List<Drawing> parts) {
        return parts.stream().map(part -> part.position().title()).distinct().count() == 1;
    }

    /** For the figure that several steps of an argument mark up. */
    static Optional<String> ofArgument(TopicId topic) {
        return Optional.ofNullable(
                switch (topic) {
                    case GRUNDY_GRAPH -> "The positions that can arise, each with its Grundy value.";
                    case LAYERS, SMITH_VALUES -> "The graph, with the value of a token on each vertex.";
                    case BACKWARD_LABELLING -> "The positions, each labelled with who wins from there.";
                    case COMPARISON -> "The difference of the two games.";
                    case SUM_OF_PARTS, SUM_THEOREM -> "The parts of the sum.";
                    case NIM_SUM, BOUTON, MISERE_NIM -> "The heaps in binary, with their nim-sum.";
                    case TEMPERATURE, WALL -> "How the thermograph is built.";
                    case STALK -> "The stalk, with what each edge counts.";
                    case TREE, FUSION -> "The picture, with the value that each branch has.";
                    case FLOWERS -> "The garden, with the atomic weight of each flower.";
                    case GRUNDY_SEQUENCE -> "The first Grundy values.";
                    default -> null;
                });
    }
}
