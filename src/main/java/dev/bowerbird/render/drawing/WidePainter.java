package dev.bowerbird.render.drawing;

import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Wings;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Optional;

/** A drawing in a frame that is wider than the stage. At each side it goes on into its wing, or ends softly. */
final class WidePainter implements Painter {
    /** In design units. */
    private static final int FADE = 110;

    private final Painter upright;
    private final Rectangle stage;
    private final Rectangle bounds;
    private final Optional<Wings> wings;

    WidePainter(Painter upright, Rectangle seen) {
        this.upright = upright;
        stage = upright.bounds();
        wings = upright.wings();
        bounds = new Rectangle(stage);
        wings.ifPresent(beyond ->
                bounds.add(new Rectangle(seen.x, stage.y, beyond.bothSides() ? seen.width : -seen.x, stage.height)));
    }

    @Override
    public Rectangle bounds() {
        return bounds;
    }

    @Override
    public void paint(Graphics2D graphics, double secondsIntoScene) {
        upright.paint(graphics, secondsIntoScene);
        finish(graphics);
    }

    @Override
    public void paintSecondShot(Graphics2D graphics, double secondsIntoScene) {
        upright.paintSecondShot(graphics, secondsIntoScene);
        finish(graphics);
    }

    @Override
    public boolean still(double from, double to) {
        return upright.still(from, to);
    }

    private void finish(Graphics2D layer) {
        if (wings.isEmpty() && stage.getMinX() <= 0) {
            fade(layer, 0, FADE);
        }
        if (wings.filter(Wings::bothSides).isEmpty() && stage.getMaxX() >= Stage.WIDTH) {
            fade(layer, Stage.WIDTH, Stage.WIDTH - FADE);
        }
        wings.ifPresent(beyond -> {
            paintWing(layer, beyond, new Rectangle(bounds.x, bounds.y, -bounds.x, bounds.height));
            if (beyond.bothSides()) {
                paintWing(layer, beyond, new Rectangle(Stage.WIDTH, bounds.y, -bounds.x, bounds.height));
            }
        });
    }

    private static void paintWing(Graphics2D layer, Wings beyond, Rectangle wing) {
        Graphics2D graphics = Pen.smooth((Graphics2D) layer.create());
        graphics.clip(wing);
        beyond.painting().accept(graphics);
        graphics.dispose();
    }

    private void fade(Graphics2D layer, int edge, int inner) {
        Graphics2D graphics = (Graphics2D) layer.create();
        graphics.setComposite(AlphaComposite.DstOut);
        graphics.setPaint(new GradientPaint(edge, 0, Color.BLACK, inner, 0, new Color(0, true)));
        graphics.fillRect(Math.min(edge, inner) - 2, stage.y - 2, FADE + 4, stage.height + 4);
        graphics.dispose();
    }
}
