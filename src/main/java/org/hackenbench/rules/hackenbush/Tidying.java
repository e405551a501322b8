package org.hackenbench.rules.hackenbush;

import org.hackenbench.figure.Point;

/** Lays a drawing out afresh. Its ghosts keep their shapes, and step aside. */
final class Tidying {
    private Tidying() {}

    static Sketch of(Sketch sketch) {
        Draft draft = new Draft(AutoLayout.of(sketch.position().edges()));
        Sketch ghosts = sketch.keeping(sketch::isGhost);
        double shift = draft.freeGround().x()
                - ghosts.places().values().stream().mapToDouble(Point::x).min().orElse(0);
        ghosts.places().forEach((vertex, at) -> draft.put(vertex, at.plus(shift, 0)));
        ghosts.arcs().forEach(draft::add);
        return draft.sketch();
    }
}
