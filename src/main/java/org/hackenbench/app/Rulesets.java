package org.hackenbench.app;

import java.util.List;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.chomp.Chomp;
import org.hackenbench.rules.hackenbush.Hackenbush;
import org.hackenbench.rules.nim.Nim;

/** Every ruleset, in the order in which the window offers them. */
public final class Rulesets {
    public static final List<Ruleset> ALL = List.of(new Hackenbush(), new Chomp(), new Nim());

    private Rulesets() {}
}
