package org.hackenbench.slide;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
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
import org.hackenbench.picture.WinningMoves;
import org.hackenbench.solve.Convention;
import org.hackenbench.text.Wording;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;

/**
 * The bottom line of a slide: its number, and what no pane says, which is who wins or whose turn it is.
 *
 * @param inFull what stands in place of the standing if there is room for it
 * @param name of the whole sum, in TeX
 * @param value of the whole sum, if it has several parts
 * @param charted the game whose thermograph is asked for, once that is shown
 * @param supposed whether the game was changed during the lecture, so that the words may not be about it
 * @param followed says which game or which of several parts a pane is about, if that needs saying
 */
public record SlideFooter(
        String number,
        String standing,
        Optional<String> inFull,
        Optional<Outcome> outcome,
        Optional<String> name,
        Optional<ValueText> value,
        Optional<Game> charted,
        boolean supposed,
        String followed,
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
                Optional.empty(),
                false,
                "",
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
        Optional<WinningMoves> marked = marked(now);
        boolean charts = asksForThermograph(now);
        boolean told = !stages(now).isEmpty() && marked.isEmpty() && !charts;
        CurrentGame whole = now.whole();
        return new SlideFooter(
                number,
                now.match().isPresent()
                        ? standing
                        : marked.map(WinningMoves::summary).orElse(""),
                marked.flatMap(WinningMoves::inFull),
                told ? whole.outcome() : Optional.empty(),
                whole.name(),
                told && now.parts().size() > 1 ? whole.text() : Optional.empty(),
                charts ? whole.game() : Optional.empty(),
                now.isSupposed()
                        || (now.slide().page().filter(Page::isAlive).isPresent()
                                && !now.slide().isVisit()),
                followed(now).isEmpty() ? game(now) : followed(now),
                now.slide().convention(),
                now.slide().words().wording());
    }

    /** The winning moves that are marked, where a question asks for them. */
    private static Optional<WinningMoves> marked(SlideState now) {
        return now.view()
                .labels()
                .player()
                .filter(any -> now.asksForWinningMoves() && now.shows(Reveal.MOVES) && drawsOneGame(now))
                .flatMap(player -> WinningMoves.of(now.parts(), now.naming(), now.analysis(), player));
    }

    /** Then the line gives the mean and the temperature, and not who wins. */
    private static boolean asksForThermograph(SlideState now) {
        return now.slide().question() == Question.THERMOGRAPH
                && now.match().isEmpty()
                && !now.analysis().apart()
                && now.followed().isEmpty();
    }

    private static String followed(SlideState now) {
        if (now.parts().size() < 2 || now.followed().isEmpty() || now.analysis().apart()) {
            return "";
        }
        List<String> followers = List.of(ThermographPane.ID, LatticePane.ID);
        int part = now.followed().getAsInt();
        String name = now.naming().plain(part, "part " + (part + 1));
        return Slides.panes(now).stream()
                .filter(pane -> followers.contains(pane.id()))
                .findFirst()
                .map(pane -> pane.title() + (pane.id().equals(LatticePane.ID) ? " for " : " of ") + name)
                .orElse("");
    }

    /** Games may look alike, so in a lecture on several, the slide's own is named unless its words single that out. */
    private static String game(SlideState now) {
        Set<String> own = now.slide().games().collect(toSet());
        if (own.size() != 1 || Slides.panes(now).isEmpty() || now.slide().page().isPresent()) {
            return "";
        }
        Set<String> all = now.surroundings().games();
        String heading = now.slide().words().title() + "\n" + now.slide().prompt();
        boolean told = Stream.of(heading, heading + "\n" + now.slide().words().text())
                .anyMatch(words -> Sets.filter(all, words::contains).equals(own));
        return told || all.size() < 2 ? "" : Drawing.games(now.parts());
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
        return now.writesValuesUnderParts() || now.parts().size() > 1
                ? Set.of(Reveal.OUTCOME, Reveal.VALUE)
                : Set.of(Reveal.OUTCOME);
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
        return Stream.of(convention == Convention.MISERE ? "Misère" : "", supposed ? "What if" : "")
                .filter(word -> !word.isEmpty())
                .map(word -> wording.of(TextRun.words(word)).content())
                .filter(word -> !word.isBlank())
                .collect(joining(", "));
    }

    /** The remark is as near the middle as the number and the tag allow. */
    public Figure figure(SlideShape shape) {
        Rect room = SlideFrame.footer(shape);
        double least = shape.least();
        double y = room.centre().y() - 4;
        TextShape page =
                TextShape.words(number, room.at(Align.END, Align.MIDDLE), least).anchored(Align.END);
        String tags = tags();
        TextShape tag = TextShape.of(TextRun.words(tags), new Point(room.left() + least / 2, y), least)
                .anchored(Align.START);
        Figure badge = tags.isBlank() ? Figure.EMPTY : Figure.of(tag.onTag(), Role.EMPHASIS);
        Point after = new Point(tags.isBlank() ? room.left() : badge.bounds().right() + least / 2, y);
        TextShape about =
                TextShape.of(wording.of(TextRun.words(followed)), after, least).anchored(Align.START);
        Figure rule = followed.isEmpty() ? badge : badge.behind(Mark.of(about, Role.MUTED));
        double left = least + Math.max(room.left(), rule.bounds().right());
        // A document puts its own number there.
        double right = Math.min(page.bounds().left(), room.right() - 3.6 * least) - least;
        double width = right - left;
        TextRun words = inFull.map(TextRun::words)
                .filter(full -> TextShape.of(full, Point.ORIGIN, least).bounds().width() <= width)
                .map(wording::of)
                .orElseGet(this::remark);
        TextShape line = TextShape.of(words, new Point(shape.width() / 2, y), 1.3 * least)
                .within(width, Double.MAX_VALUE);
        Point aside = line.bounds().pushInto(shape.page().withLeft(left).withRight(right));
        Mark remark = Mark.of(line.movedTo(line.at().plus(aside.x(), 0)), Role.ACCENT);
        Figure all = Figure.layers(
                Mark.of(page, Role.GUIDE), remark.answerIf(outcome.isPresent() || charted.isPresent()), rule);
        return Legibility.atLeast(all.filter(mark -> mark.bounds().width() > 0), least, shape.page());
    }
}
