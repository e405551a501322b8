package org.hackenbench.explain;

import java.util.Optional;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** Something in a step that can be opened. */
public sealed interface Link {
    Sentence label();

    /** A claim about how two games compare. */
    record Inequality(Sentence label, Form first, Form second) implements Link {}

    /** An option, which has a derivation of its own. */
    record Detail(Sentence label, Form form) implements Link {}

    /** Games that can be played side by side. */
    record Playable(Sentence label, boolean second, Optional<Game> added) implements Link {}
}
