package org.hackenbench.app;

import java.util.List;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.amazons.Amazons;
import org.hackenbench.rules.chomp.Chomp;
import org.hackenbench.rules.clobber.Clobber;
import org.hackenbench.rules.domineering.Domineering;
import org.hackenbench.rules.hackenbush.Hackenbush;
import org.hackenbench.rules.heap.HeapRules;
import org.hackenbench.rules.nim.Nim;
import org.hackenbench.rules.toads.ToadsAndFrogs;

/** Every ruleset, in the order in which the window offers them. */
public final class Rulesets {
    public static final List<Ruleset> ALL = List.of(
            new Hackenbush(),
            new Chomp(),
            new Nim(),
            new Domineering(),
            new Amazons(),
            new Clobber(),
            new ToadsAndFrogs(),
            HeapRules.SUBTRACTION,
            HeapRules.OCTAL,
            HeapRules.KAYLES);

    private Rulesets() {}
}
