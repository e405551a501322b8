package org.hackenbench.figure;

/** Typeset text as outlines, at size 1 and with its baseline starting at the origin. Nobody may change the outline. */
public record Glyphs(java.awt.Shape outline, double width, double ascent, double descent) {}
