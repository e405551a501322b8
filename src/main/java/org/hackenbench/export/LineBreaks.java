package org.hackenbench.export;

import com.openhtmltopdf.extend.FSTextBreaker;
import java.text.BreakIterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets a line end after a space or a dash, but not where that would strand a number or a short last word. The library's own
 * rule would also end one after an apostrophe.
 */
final class LineBreaks implements FSTextBreaker {
    /** A space before the number of something, as in "part 2" and "cover (1,2)", or before the last of some in quotes. */
    private static final String BEFORE_NUMBER = "(?<=\\p{L}) (?=\\(?[0-9])| (?=[0-9]+”)";

    private static final String BEFORE_LAST_WORD = " (?=\\S{1,5}[.?!]\\z)";
    private static final Pattern PLACE = Pattern.compile(
            "(?!" + BEFORE_NUMBER + "|" + BEFORE_LAST_WORD + ")\\s+|(?<=\\p{L})[-–—/](?=\\p{L})|\\S\\z");
    private Matcher places = PLACE.matcher("");

    @Override
    public void setText(String text) {
        places = PLACE.matcher(text);
    }

    @Override
    public int next() {
        return places.find() ? places.end() : BreakIterator.DONE;
    }
}
