package org.hackenbench.workbench.lecture;

/** How much of the answer a class may see. Each stage shows what those before it show. */
public enum Reveal {
    NOTHING,
    OUTCOME,
    PARTS,
    VALUE,
    MOVES;

    public boolean shows(Reveal stage) {
        return compareTo(stage) >= 0;
    }

    public Reveal step(int by) {
        return values()[Math.max(0, Math.min(MOVES.ordinal(), ordinal() + by))];
    }
}
