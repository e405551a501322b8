package org.hackenbench.app;

import java.util.List;
import org.hackenbench.games.amazons.Amazons;
import org.hackenbench.games.chomp.Chomp;
import org.hackenbench.games.clobber.Clobber;
import org.hackenbench.games.domineering.Domineering;
import org.hackenbench.games.hackenbush.Hackenbush;
import org.hackenbench.games.nim.Nim;
import org.hackenbench.games.octal.OctalRuleset;
import org.hackenbench.games.toads.ToadsAndFrogs;
import org.hackenbench.rules.Ruleset;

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
            OctalRuleset.SUBTRACTION,
            OctalRuleset.OCTAL,
            OctalRuleset.KAYLES);

    private Rulesets() {}
}
