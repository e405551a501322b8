package org.hackenbench.notation;

import java.util.Optional;

/**
 * A "for" or an "if" after an option.
 *
 * @param variable of a "for"; an "if" has none
 * @param source the range or list of a "for", or the condition of an "if"
 */
public record Clause(Optional<String> variable, Arithmetic source) {}
