package org.hackenbench.slide;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lecture.Page;
import org.hackenbench.lecture.Question;
import org.hackenbench.pane.CurrentGame;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.picture.ValueText;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.text.Wording;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;

/**
 * The bottom line of a slide: its number, and what no pane says, which is who wins or whose turn it is.
 *
 * @param name of the whole sum, in TeX
 * @param value of the whole sum, if it has several parts
 * @param charted the game whose thermograph is asked for, once that is shown
 * @param supposed whether the game was changed during the lecture, so that the words may not be about it
 * @param followed the part of a sum that the other panes are about
 */
public record SlideFooter(
        String number,
        String standing,
        Optional<Outcome> outcome,
        Optional<String> name,
        Optional<ValueText> value,
        Optional<Game> charted,
        boolean supposed,
        OptionalInt followed,
        Convention convention,
        Wording wording) {
    private static final int SYMBOLS = 24;

    /** A line with nothing but a number. */
    public static SlideFooter numbered(String number) {
        return new SlideFooter(
                number,
                "",
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                false,
                OptionalInt.empty(),
                Convention.NORMAL,
                Wording.NONE);
    }

    /** The standing is that of a match, if one is on. */
    public static SlideFooter of(SlideState now, String standing) {
        NavigableSet<Integer> talk = now.lecture().talk();
        // A page has its own number, if it wants one.
        String number = now.slide().page().isPresent()
                ? (now.slide().isVisit() ? "Esc: the page" : "")
                : !talk.contains(now.lecture().current())
                        ? "Not in the talk"
                        : talk.size() == 1
                                ? ""
                                : talk.headSet(now.lecture().current(), true).size() + " / " + talk.size();
        Optional<String> marked = marked(now);
        boolean charts = asksForThermograph(now);
        boolean told = !stages(now).isEmpty() && marked.isEmpty() && !charts;
        CurrentGame whole = now.whole();
        return new SlideFooter(
                number,
                now.match().isPresent() ? standing : marked.orElse(""),
                told ? whole.outcome() : Optional.empty(),
                whole.name(),
                told && now.parts().size() > 1 ? whole.text() : Optional.empty(),
                charts ? whole.game() : Optional.empty(),
                now.isSupposed()
                        || (now.slide().page().filter(Page::isAlive).isPresent()
                                && !now.slide().isVisit()),
                isAboutOnePart(now) ? now.followed() : OptionalInt.empty(),
                now.slide().convention(),
                now.slide().words().wording());
    }

    /** Says whose winning moves are marked, where a question asks for them. */
    private static Optional<String> marked(SlideState now) {
        Optional<Player> marked = now.view().labels().player();
        if (marked.isEmpty()
                || now.slide().question() != Question.WINNING_MOVES
                || !now.shows(Reveal.MOVES)
                || !drawsOneGame(now)) {
            return Optional.empty();
        }
        Player player = marked.get();
        Optional<List<MoveVerdict>> wins = now.analysis()
                .moves()
                .known()
                .map(moves -> moves.stream()
                        .filter(move -> move.wins() && move.option().player() == player)
                        .toList());
        if (SlideClick.asksBothPlayers(now)) {
            return wins.map(moves ->
                    player.title() + (moves.isEmpty() ? " has no winning move" : "'s winning moves are marked"));
        }
        return wins.filter(moves -> !moves.isEmpty())
                .map(moves -> moves.get(0).part().isPresent()
                        ? "Winning moves are marked, with the value after each move"
                        : "Winning moves are marked");
    }

    /** Then the line gives the mean and the temperature, and not who wins. */
    private static boolean asksForThermograph(SlideState now) {
        return now.slide().question() == Question.THERMOGRAPH
                && now.match().isEmpty()
                && !now.analysis().apart()
                && now.followed().isEmpty();
    }

    private static boolean isAboutOnePart(SlideState now) {
        List<String> followers = now.analysis().apart()
                ? List.of(ValuePane.ID, ThermographPane.ID)
                : List.of(ThermographPane.ID, LatticePane.ID);
        return now.parts().size() > 1 && Slides.shown(now).panes().stream().anyMatch(followers::contains);
    }

    /** The stages at which the line changes. */
    static Set<Reveal> stages(SlideState now) {
        if (asksForThermograph(now)) {
            return Set.of(Reveal.VALUE);
        }
        if (!drawsOneGame(now)
                || now.slide().question() == Question.FILL_IN
                || (Slides.shown(now).panes().contains(ValuePane.ID)
                        && now.followed().isEmpty())) {
            return Set.of();
        }
        return Set.of(Reveal.OUTCOME, Reveal.VALUE);
    }

    /** Whether the slide has a picture of a single sum, which is not being played. */
    static boolean drawsOneGame(SlideState now) {
        return Slides.shown(now).panes().contains(PositionPane.ID)
                && !now.parts().isEmpty()
                && !now.analysis().apart()
                && now.match().isEmpty();
    }

    /** The line's words, which may be none. */
    public TextRun remark() {
        return wording.of(ownRemark().run());
    }

    private Sentence ownRemark() {
        if (charted.isPresent()) {
            return Sentence.of(
                    "The mean is {}, and the temperature is {}",
                    charted.get().mean(),
                    charted.get().temperature());
        }
        if (outcome.isEmpty()) {
            return Sentence.words(
                    standing.isEmpty() && convention == Convention.MISERE ? "The last move loses" : standing);
        }
        return value.flatMap(text -> text.ofSum(name.map(tex -> Sentence.symbol("", "", tex)), SYMBOLS))
                .map(sum -> Sentence.of("{}, and {}", sum, outcome.get().clause()))
                .orElse(Sentence.words(outcome.get().words()));
    }

    private String tags() {
        return Stream.of(
                        convention == Convention.MISERE ? "Misère" : "",
                        supposed ? "What if" : "",
                        followed.isPresent() ? "About part " + (followed.getAsInt() + 1) : "")
                .filter(word -> !word.isEmpty())
                .map(word -> wording.of(TextRun.words(word)).content())
                .filter(word -> !word.isBlank())
                .collect(joining(", "));
    }

    /** The remark is centred, and keeps clear of the number and of the tag. */
    public Figure figure(SlideShape shape) {
        Rect room = SlideFrame.footer(shape);
        double least = shape.least();
        double y = room.centre().y() - 4;
        TextShape page =
                TextShape.words(number, room.at(Align.END, Align.MIDDLE), least).anchored(Align.END);
        String tags = tags();
        TextShape tag = TextShape.of(TextRun.words(tags), new Point(room.left() + least / 2, y), least)
                .anchored(Align.START);
        Figure rule = tags.isBlank() ? Figure.EMPTY : Figure.of(tag.onTag(), Role.EMPHASIS);
        double margin = least
                + Math.max(shape.width() - page.bounds().left(), rule.bounds().right());
        TextShape line = TextShape.of(remark(), new Point(shape.width() / 2, y), 1.3 * least);
        Mark remark = Mark.of(line.within(shape.width() - 2 * margin, Double.MAX_VALUE), Role.ACCENT);
        Figure all = Figure.layers(
                Mark.of(page, Role.GUIDE), remark.answerIf(outcome.isPresent() || charted.isPresent()), rule);
        return Legibility.atLeast(all.filter(mark -> mark.bounds().width() > 0), least, shape.page());
    }
}
