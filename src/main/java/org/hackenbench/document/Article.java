package org.hackenbench.document;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.TextRun;
import org.hackenbench.text.RichText;
import org.hackenbench.text.markdown.Block.Images;
import org.hackenbench.text.markdown.Manuscript;

/**
 * A document, whatever it will be written as. Nothing is in it that a reader may not see.
 *
 * @param slides whether each section is a slide
 */
public record Article(Front front, boolean slides, List<Section> sections) {
    /** The width of the text, on paper of either size. */
    public static final double TEXT_WIDTH = 16 * PaperSize.UNITS_PER_CM;

    /**
     * What stands at the top.
     *
     * @param subtitle the lines of the title slide, such as the name of the course
     * @param kind such as "Handout"
     * @param key a line on how to read the figures
     */
    public record Front(String title, List<TextRun> subtitle, String author, String kind, String key) {
        public static final Front NONE = new Front("", List.of(), "", "", "");

        /** What stands before the key. */
        public static final String KEY_HEADING = "Conventions.";
    }

    /** What a section is, from the largest down. Exercises have their numbers in their headings. */
    public enum Rank {
        CHAPTER,
        /** The solutions, which start a page of their own. */
        APPENDIX,
        PART,
        SECTION,
        EXERCISE
    }

    /**
     * A heading with what stands under it. Without a heading it goes on from the section before.
     *
     * @param title as plain words too, for places that cannot typeset
     */
    public record Section(TextRun heading, String title, Rank rank, List<Block> blocks) {
        public static Section of(String title, Rank rank, List<Block> blocks) {
            return new Section(TextRun.words(title), title, rank, blocks);
        }

        /** An exercise without an argument or a long text stays on one page. */
        public boolean isShortQuestion() {
            return rank == Rank.EXERCISE
                    && within(blocks)
                            .noneMatch(block -> block instanceof Steps
                                    || (block instanceof Pictures row
                                            && row.rows().size() > 1)
                                    || (block instanceof Text own && own.length() > 1200));
        }

        /** How many blocks stay on the page of the heading: a short text with the figure that it leads to, or else none. */
        public int opening() {
            int figure = Iterables.indexOf(
                    blocks, block -> !(block instanceof Text || block instanceof Prose || block instanceof Display));
            boolean brief = blocks.stream()
                            .limit(Math.max(0, figure))
                            .mapToInt(block -> block instanceof Text own ? own.length() : 100)
                            .sum()
                    <= 700;
            return figure >= 0
                            && brief
                            && (blocks.get(figure) instanceof Pictures || blocks.get(figure) instanceof Aside)
                    ? figure + 1
                    : 0;
        }

        public Section with(List<Block> next) {
            return new Section(heading, title, rank, next);
        }
    }

    /** One stretch of a section. */
    public sealed interface Block {}

    /** Paragraphs and lists. */
    public record Prose(RichText text) implements Block {
        public static Prose of(TextRun text) {
            return new Prose(RichText.of(text));
        }
    }

    /** What the lecturer wrote. */
    public record Text(Manuscript text) implements Block {
        /** The most that a row of its pictures takes. */
        private static final Rect ROOM = Rect.sized(0.9 * TEXT_WIDTH, 6.5 * PaperSize.UNITS_PER_CM);

        /** Roughly how many letters would fill its lines. */
        int length() {
            return text.lines().plain().length()
                    + 60 * text.lines().paragraphs().size();
        }

        public static List<Illustration> pictures(Images row) {
            return row.within(ROOM, PaperSize.TYPE).stream()
                    .map(image -> Illustration.of(image.figure()).described(image.alternative()))
                    .toList();
        }
    }

    /** A formula on a line of its own, in TeX. */
    public record Display(String tex) implements Block {}

    /** What stands under a figure. One that nothing refers to may have no number. */
    public record Caption(String number, TextRun words) {
        /** Such as "Figure 3", in one piece. */
        public String name() {
            return "Figure\u00A0" + number;
        }
    }

    /** Pictures side by side, as far as they fit. */
    public record Pictures(List<Illustration> pictures, Optional<Caption> caption) implements Block {
        public static final double GAP = 0.8 * PaperSize.UNITS_PER_CM;

        public Pictures(List<Illustration> pictures) {
            this(pictures, Optional.empty());
        }

        /** In as few rows as the width of the text allows, and if it can be, as many in each. */
        public List<List<Illustration>> rows() {
            List<List<Illustration>> full = Layout.lines(pictures, Illustration::width, 0.97 * TEXT_WIDTH, GAP);
            int each = IntMath.divide(pictures.size(), Math.max(1, full.size()), RoundingMode.CEILING);
            return full.size() > 1 && fit(Lists.partition(pictures, each)) ? Lists.partition(pictures, each) : full;
        }

        private static boolean fit(List<List<Illustration>> rows) {
            return rows.stream()
                    .allMatch(row -> Layout.lines(row, Illustration::width, 0.97 * TEXT_WIDTH, GAP)
                                    .size()
                            == 1);
        }
    }

    /** Some words with a narrow picture beside them, and under them on a phone. */
    public record Aside(List<Block> words, Pictures picture) implements Block {
        public static final double WIDEST = 0.4 * TEXT_WIDTH;

        /** With more words under its own. */
        public Aside saying(List<Block> more) {
            return new Aside(Stream.concat(words.stream(), more.stream()).toList(), picture);
        }

        public static boolean suits(Pictures picture) {
            return picture.pictures.size() == 1 && picture.pictures.get(0).width() <= WIDEST;
        }
    }

    /** The least room that there must be to write an answer in. */
    public record Space(double height) implements Block {}

    /** What is revealed a click at a time. Paper shows the last stage. */
    public record Reveals(List<List<Block>> stages) implements Block {}

    /** What a student can do on a web page, where it has no picture to belong to. Paper has none of it. */
    public record Interactive(Supplier<List<Activity>> activities) implements Block {}

    /** What a reader opens after trying an exercise. Paper has it at the back. */
    public record Solution(List<Block> blocks) implements Block {}

    /**
     * An explanation.
     *
     * @param steps each with its own picture, for a reader who goes through them a click at a time
     * @param printed the same with each figure once
     */
    public record Argument(String title, List<NumberedStep> steps, List<Block> printed) implements Block {}

    /** The title of an explanation. */
    public record Subheading(String words) implements Block {}

    /** Some steps that follow each other. */
    public record Steps(List<NumberedStep> steps) implements Block {}

    /** A step, counted from 1. */
    public record NumberedStep(int number, List<Block> blocks) {}

    /**
     * The stages of a slide, each drawn when it is asked for.
     *
     * @param beside whether the text stands in a column at the left
     * @param inked whether there is ink on its words, which must then stay where they are
     */
    public record Slide(boolean beside, boolean inked, List<SlideStage> stages) implements Block {}

    /**
     * One stage of a slide, in three forms.
     *
     * @param text with the values that are shown at this stage
     * @param pauses how many of the text's have been passed
     * @param whole as the class saw it, 1280 units by 720: the title and text, then each pane, and then all else
     * @param panes the same without the title and text
     * @param reflowed each pane on its own, for a narrow screen
     */
    public record SlideStage(
            Manuscript text,
            int pauses,
            Supplier<List<Figure>> whole,
            Supplier<Figure> panes,
            Supplier<List<Block>> reflowed) {}

    public boolean isBook() {
        return sections.stream().filter(section -> section.rank == Rank.CHAPTER).count() > 1;
    }

    public Article with(Front next) {
        return new Article(next, slides, sections);
    }

    /** What is too small to read, each with its section. */
    public List<String> warnings() {
        return Paper.print(this).sections.stream()
                .flatMap(section -> pictures(section.blocks)
                        .flatMap(picture -> picture.warnings().stream())
                        .limit(1)
                        .map(warning -> "In “" + section.title + "”: " + warning))
                .toList();
    }

    /** Every picture that is printed, apart from those within the lecturer's text. */
    public Stream<Illustration> pictures() {
        return Paper.print(this).sections.stream().flatMap(section -> pictures(section.blocks));
    }

    public static Stream<Illustration> pictures(List<Block> blocks) {
        return within(blocks).flatMap(block -> block instanceof Pictures row ? row.pictures.stream() : Stream.empty());
    }

    /** Some blocks, each before those that are printed inside it. */
    public static Stream<Block> within(List<Block> blocks) {
        return blocks.stream().flatMap(block -> {
            List<Block> inner = block instanceof Aside aside
                    ? ImmutableList.<Block>builder()
                            .addAll(aside.words)
                            .add(aside.picture)
                            .build()
                    : block instanceof Steps list
                            ? list.steps.stream()
                                    .flatMap(step -> step.blocks.stream())
                                    .toList()
                            : List.of();
            return Stream.concat(Stream.of(block), within(inner));
        });
    }
}
