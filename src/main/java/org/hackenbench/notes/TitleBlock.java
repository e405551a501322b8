package org.hackenbench.notes;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.solve.Convention;
import org.hackenbench.text.MathReading;
import org.hackenbench.text.RichText;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.text.markdown.Sources;
import org.hackenbench.text.markdown.TextOutline;

/** What stands at the top of a document. It takes the place of a title slide that opens the lecture. */
final class TitleBlock {
    private static final int MOST_LINES = 4;
    private static final int LONGEST_LINE = 140;
    private static final Pattern ENDING = Pattern.compile(
            "(?i)\\b(cannot|can.t|unable to|no|without a) (legal )?move\\b[^.]*\\blos|\\blast (player to )?move\\b[^.]*\\bwins");

    private TitleBlock() {}

    /** Whether the first slide is a title with a few short lines under it, and nothing else. */
    static boolean takesFirstSlide(Lecture lecture) {
        Slide first = lecture.slides().get(0);
        List<Block> blocks = text(lecture).blocks();
        return first.words().kind() == SlideWords.Kind.TITLE
                && first.words().question() == Question.NONE
                && first.page().isEmpty()
                && first.ink().isEmpty()
                && first.parts().stream().allMatch(Drawing::isBlank)
                && !TextOutline.of(first.words().text()).hasGames()
                && text(lecture).faults().isEmpty()
                && blocks.size() <= MOST_LINES
                && blocks.stream()
                        .allMatch(block -> block instanceof Block.Paragraph line
                                && line.text().content().length() <= LONGEST_LINE);
    }

    private static Manuscript text(Lecture lecture) {
        return Manuscript.read(
                lecture.slides().get(0).words().text(), lecture.at(0).surroundings(), Sources.NONE);
    }

    /** The slides are those that the document has. */
    static Article.Front of(
            Lecture lecture, Notes.Kind kind, String title, OptionalInt group, Collection<Slide> slides) {
        String author = RichText.parseLine(lecture.preamble().author()).plain().strip();
        boolean lifted = kind != Notes.Kind.SLIDES
                && takesFirstSlide(lecture)
                && kind.takes(lecture.slides().get(0));
        return new Article.Front(
                title,
                lifted
                        ? lines(lecture)
                                .filter(line ->
                                        !title.contains(MathReading.of(line)) && !author.equals(MathReading.of(line)))
                                .toList()
                        : List.of(),
                author,
                kind.title() + (kind.isHomework() && group.isPresent() ? ", group " + group.getAsInt() : ""),
                ending(slides));
    }

    private static Stream<TextRun> lines(Lecture lecture) {
        RichText heading = RichText.parseLine(
                Headings.own(lecture.slides().get(0).words().title()),
                lecture.surroundings().macros());
        return Stream.concat(heading.paragraphs().stream(), text(lecture).lines().paragraphs().stream())
                .map(RichText.Paragraph::text);
    }

    /** How a game ends, unless the lecturer says it. */
    private static String ending(Collection<Slide> slides) {
        List<Slide> played = slides.stream()
                .filter(slide -> !slide.parts().stream().allMatch(Drawing::isBlank))
                .toList();
        long misere = played.stream()
                .filter(slide -> slide.convention() == Convention.MISERE)
                .count();
        if (played.isEmpty()) {
            return "";
        }
        if (misere > 0) {
            return misere == played.size()
                    ? "Play is misère: whoever makes the last move loses."
                    : "Whoever cannot move loses, except where play is misère.";
        }
        boolean said = slides.stream()
                .anyMatch(slide -> slide.words().question() == Question.NONE
                        && ENDING.matcher(slide.words().text()).find());
        return said ? "" : "Whoever cannot move loses.";
    }
}
