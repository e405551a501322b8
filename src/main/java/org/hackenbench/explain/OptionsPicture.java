package org.hackenbench.explain;

import org.hackenbench.figure.Figure;

/** The picture of a drawn position's options with their values. */
@FunctionalInterface
public interface OptionsPicture {
    /** The dominated options are struck out if that is asked for. */
    Figure draw(Lettering letters, boolean struck);
}
