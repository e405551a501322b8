package org.hackenbench.document;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.text.MathReading;
import org.hackenbench.text.RichText;

/** The words of an explanation's steps, which are asked for in their order. On a page nothing needs saying twice. */
final class StepText {
    private static final int MOST_DEFINED = 6;
    private static final int LONGEST_REPEATED = 90;

    /** A bare number or size says nothing on a line of its own. */
    private static final Pattern SCRAP = Pattern.compile("[0-9 ×]+");

    private final Set<String> given = new HashSet<>();
    private String last = "";

    /** A letter is defined once, and a formula that says nothing new is left out. */
    List<Article.Block> of(Step step) {
        String said = step.words().plain(Format.LATEX);
        List<Article.Block> words = Lists.newArrayList(Article.Prose.of(
                said.equals(last)
                        ? TextRun.words("Go on in the same way.")
                        : step.words().run()));
        last = said;
        String display = step.display().spell(Format.LATEX);
        boolean scrap = SCRAP.matcher(MathReading.of(TextRun.math(display))).matches();
        if (!isWall(step, display) && !display.contains("?") && !said.contains(display) && !scrap && isNew(display)) {
            words.add(new Article.Display(display));
        }
        List<TextRun> cases = step.lines().stream().map(StepText::brief).toList();
        List<RichText.Paragraph> lines = new ArrayList<>();
        if (cases.size() == 1 && cases.get(0).math()) {
            words.add(new Article.Display(cases.get(0).content()));
        } else {
            cases.forEach(line -> lines.add(new RichText.Paragraph("•", line)));
        }
        List<Sentence.Maths> letters = step.where().stream()
                .limit(MOST_DEFINED)
                .filter(letter -> isNew(letter.spell(Format.LATEX)))
                .toList();
        if (!letters.isEmpty()) {
            String template = step.where().size() > MOST_DEFINED ? "Here {}, and so on." : "Here {}.";
            lines.add(new RichText.Paragraph(
                    "", Sentence.of(template, Sentence.and(letters)).run()));
        }
        if (!lines.isEmpty()) {
            words.add(new Article.Prose(new RichText(lines, "", List.of())));
        }
        return words;
    }

    /** Whether a formula has not been given yet. It now counts as given. */
    boolean isNew(String tex) {
        return given.add(CharMatcher.whitespace().removeFrom(tex));
    }

    /** Several lines of braces are left out where the words name each option, or the cases each one that goes. */
    private static boolean isWall(Step step, String display) {
        String read = MathReading.of(TextRun.math(display));
        int named = step.words().pieces().stream()
                .filter(Sentence.Maths.class::isInstance)
                .map(piece -> MathReading.of(TextRun.math(((Sentence.Maths) piece).spell(Format.LATEX))))
                .filter(read::contains)
                .mapToInt(String::length)
                .sum();
        return read.length() > LONGEST_REPEATED
                && (display.contains("\\underline") ? !step.lines().isEmpty() : named > 0.7 * read.length());
    }

    /** In a list of moves, quotation marks say that each is one. */
    private static TextRun brief(Sentence line) {
        TextRun run = line.run();
        return run.pieces().stream().anyMatch(TextRun.Piece::isMath)
                ? new TextRun(Lists.transform(
                        run.pieces(),
                        piece -> piece.isMath() ? piece : new TextRun.Piece(brief(piece.content()), piece.style())))
                : TextRun.words(brief(run.content()));
    }

    private static String brief(String words) {
        return words.replace("the move “", "“").replaceAll("the move that takes (heap \\d+ from \\d+ to \\d+)", "“$1”");
    }
}
