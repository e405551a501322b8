package org.hackenbench.figure;

import java.awt.image.BufferedImage;

/** A picture that is not made of our marks: a photograph, or a page of a PDF. Equal ones look alike. */
public interface Raster {
    /** Its pixels, upright and on white, with no side longer than a given number. This is slow. */
    BufferedImage pixels(int longest);

    /** Does the slow part of {@link #pixels} beforehand, if it can keep the result in little room. */
    default void prepare(int longest) {}

    /** How many pixels its longer side should get, where the screen has so many for it. */
    int sideFor(double screenPixels);

    /** What a file of pixels holds for it. This may be slow. */
    Photo printed(boolean grey);

    /** This picture, stretched over a rectangle. */
    default Figure figure(Rect where) {
        return Figure.of(new PhotoShape(this, where), Role.INK);
    }
}
