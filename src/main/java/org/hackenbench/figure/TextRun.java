package org.hackenbench.figure;

/**
 * What a label says.
 *
 * @param math whether the content is TeX of our own making. A user's text is always words, and never read as TeX.
 */
public record TextRun(String content, boolean math) {
    public static TextRun math(String tex) {
        return new TextRun(tex, true);
    }

    public static TextRun words(String words) {
        return new TextRun(words, false);
    }
}
