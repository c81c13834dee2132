package dev.bowerbird.render.drawing;

import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Wings;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.Optional;

/**
 * Holds an animation to the painter's contract: inside its bounds, and with the caller's graphics left as they were.
 *
 * @param secondScale its size in the second shot; never above 1, so that nothing leaves the frame or the safe zone
 */
record AnimationPainter(Animation animation, double secondScale) implements Painter {
    private static final double CENTRE_Y = (Stage.TOP + Stage.BOTTOM) / 2.0;

    @Override
    public Rectangle bounds() {
        return animation.bounds();
    }

    @Override
    public void paint(Graphics2D graphics, double secondsIntoScene) {
        paint(graphics, secondsIntoScene, 1);
    }

    @Override
    public void paintSecondShot(Graphics2D graphics, double secondsIntoScene) {
        paint(graphics, secondsIntoScene, secondScale);
    }

    @Override
    public Optional<Wings> wings() {
        return animation.wings();
    }

    @Override
    public boolean still(double from, double to) {
        return animation.still(from, to);
    }

    private void paint(Graphics2D graphics, double secondsIntoScene, double scale) {
        Graphics2D own = Pen.smooth((Graphics2D) graphics.create());
        try {
            own.clip(bounds());
            own.transform(
                    new AffineTransform(scale, 0, 0, scale, Stage.CENTRE_X * (1 - scale), CENTRE_Y * (1 - scale)));
            animation.paint(own, secondsIntoScene > 0 ? secondsIntoScene : 0);
        } finally {
            own.dispose();
        }
    }
}
