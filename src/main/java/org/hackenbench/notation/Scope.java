package org.hackenbench.notation;

import java.util.Optional;
import java.util.Set;

/**
 * The names that one statement may use.
 *
 * @param variables its parameters, and those of its loops
 * @param owner the definition that it is, if it is one
 */
record Scope(Vocabulary vocabulary, Set<String> variables, Optional<Definition> owner) {}
