package org.hackenbench.games.hackenbush;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hackenbench.notation.Span;

/** Reads the dots in a stalk such as BRBR..., which repeat the block that ends its letters at least twice, or their only letter. */
record StalkDots(String before, String block) {
    static final Pattern DOTS = Pattern.compile("\\. *+\\.[. ]*+|…");
    private static final int LONGEST = 2000;

    /** The letters are capitals, and the span is that of the dots. */
    static StalkDots of(String letters, Span dots) {
        if (letters.length() > LONGEST) {
            throw dots.error("the word before these dots is past the limit of " + LONGEST
                    + " letters; put what repeats in brackets");
        }
        List<StalkDots> readings = IntStream.rangeClosed(1, letters.length())
                .mapToObj(length -> letters.substring(letters.length() - length))
                .filter(block -> letters.length() == 1 || letters.endsWith(block + block))
                .filter(block -> (block + block).indexOf(block, 1) == block.length())
                .map(block -> new StalkDots(letters.replaceFirst("(?:" + block + ")+$", ""), block))
                .toList();
        if (readings.isEmpty()) {
            throw dots.error(
                    "no block of letters stands twice before these dots; put what repeats in brackets, as in B[RB]");
        }
        if (readings.size() > 1) {
            throw dots.error("these dots have two readings: write "
                    + Ascii.truncate(readings.get(0).word(), 60, "…") + " or "
                    + Ascii.truncate(readings.get(1).word(), 60, "…"));
        }
        return readings.get(0);
    }

    String word() {
        return before + "[" + block + "]";
    }
}
