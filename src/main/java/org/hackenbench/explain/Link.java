package org.hackenbench.explain;

import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Form;

/** Something in a step that can be opened. */
public interface Link {
    Sentence label();

    /** A claim about how two games compare. */
    record Inequality(Sentence label, Form first, Form second) implements Link {}

    /** An option, which has a derivation of its own. */
    record Detail(Sentence label, Form form) implements Link {}

    /** A form in which the reader may propose the next step. */
    record Attempt(Sentence label, WorkingForm candidate) implements Link {}
}
