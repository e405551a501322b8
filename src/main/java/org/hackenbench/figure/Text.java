package org.hackenbench.figure;

/**
 * What a label says.
 *
 * @param math whether the content is TeX of our own making. A user's text is always words, and never read as TeX.
 */
public record Text(String content, boolean math) {
    public static Text math(String tex) {
        return new Text(tex, true);
    }

    public static Text words(String words) {
        return new Text(words, false);
    }
}
