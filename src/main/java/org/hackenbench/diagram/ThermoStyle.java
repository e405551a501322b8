package org.hackenbench.diagram;

/** Where a thermograph is shown, which decides what it has along its edges. */
public enum ThermoStyle {
    /** With both axes ticked, for a page. */
    PAGE(30, 46),
    /** With only the values that matter, and fractions at full size. */
    SLIDE(48, 22),
    /** Without axes, for a chart that has its own. */
    CHART(1, 22);

    final int foot;
    final int side;

    ThermoStyle(int foot, int side) {
        this.foot = foot;
        this.side = side;
    }
}
