package org.hackenbench.figure;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import org.apache.batik.ext.awt.g2d.AbstractGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;

/** A Graphics2D that collects the glyphs and rules of a formula as one outline. Formulas hold nothing else. */
final class OutlineRecorder extends AbstractGraphics2D {
    private static final float SIZE = 1000;

    private final Path2D outline = new Path2D.Float();

    OutlineRecorder() {
        super(true);
        gc = new GraphicContext();
    }

    java.awt.Shape outline() {
        return outline;
    }

    @Override
    public void fill(java.awt.Shape shape) {
        outline.append(shape.getPathIterator(getTransform()), false);
    }

    @Override
    public void draw(java.awt.Shape shape) {
        fill(getStroke().createStrokedShape(shape));
    }

    /** Outlines are taken from large type, which hinting does not distort. */
    @Override
    public void drawString(String text, float x, float y) {
        GlyphVector glyphs =
                getFont().deriveFont(SIZE).createGlyphVector(new FontRenderContext(null, true, true), text);
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.scale(getFont().getSize2D() / SIZE, getFont().getSize2D() / SIZE);
        fill(place.createTransformedShape(glyphs.getOutline()));
    }

    @Override
    public void dispose() {}

    @Override
    public void drawString(AttributedCharacterIterator text, float x, float y) {
        throw unused();
    }

    @Override
    public Graphics create() {
        throw unused();
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        throw unused();
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw unused();
    }

    @Override
    public void setXORMode(Color colour) {
        throw unused();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw unused();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw unused();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw unused();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        throw unused();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        throw unused();
    }

    private static UnsupportedOperationException unused() {
        return new UnsupportedOperationException("formulas consist of glyphs and rules");
    }
}
