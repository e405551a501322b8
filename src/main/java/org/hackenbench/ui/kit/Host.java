package org.hackenbench.ui.kit;

import com.google.common.base.CharMatcher;

/** The system that the window runs on, for the few things that JavaFX does differently on each. */
public enum Host {
    WINDOWS,
    MACOS,
    LINUX;

    public static Host current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** Text for a title bar or a file chooser. JavaFX hands GTK modified UTF-8, which breaks at a sign beyond 16 bits. */
    public String nativeText(String text) {
        return this == LINUX
                ? CharMatcher.inRange(Character.MIN_SURROGATE, Character.MAX_SURROGATE)
                        .collapseFrom(text, '_')
                : text;
    }
}
