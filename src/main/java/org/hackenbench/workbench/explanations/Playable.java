package org.hackenbench.workbench.explanations;

import java.util.List;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.rules.Drawing;

/** A link that puts games side by side on the table, to be played. */
public record Playable(Sentence label, List<Drawing> parts) implements Link {}
