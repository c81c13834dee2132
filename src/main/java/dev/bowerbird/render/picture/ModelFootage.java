package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.model.Turntable;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.DoubleStream;

/** A 3D model that turns in a pool of light, between the headline and the captions. */
final class ModelFootage implements Footage {
    private static final Rectangle2D STAGE = new Rectangle2D.Double(210, 400, 660, 660);
    private static final double FIRST_ANGLE = -50;
    private static final double DEGREES_A_SECOND = 36;

    private final Turntable table;
    private final double seconds;
    private final Frame room;
    private final Sprite layer;
    private final Rectangle2D place;

    ModelFootage(Layout layout, Look look, Path file, double seconds) throws IOException {
        this.seconds = seconds;
        place = layout.toPixels(STAGE);
        table = Turntable.open(file, (int) place.getWidth());
        layer = new Sprite(layout, STAGE);
        room = new Frame(layout);
        room.tint(look.deep().getRGB(), 1);
        Sprite lights = new Sprite(
                layout, new Rectangle2D.Double(-Layout.DESIGN_WIDTH, 0, 3 * Layout.DESIGN_WIDTH, Layout.DESIGN_HEIGHT));
        lights.repaint(graphics -> light(graphics, look));
        lights.blendInto(room);
    }

    @Override
    public void paint(Frame frame, double progress, int shot) {
        frame.paste(room, 0, 0);
        layer.repaint(graphics -> {
            // In whole pixels of the frame, so that it is copied and not resampled.
            AffineTransform design = graphics.getTransform();
            Point2D corner = design.transform(new Point2D.Double(STAGE.getX(), STAGE.getY()), null);
            graphics.setTransform(new AffineTransform());
            graphics.setComposite(AlphaComposite.Src);
            graphics.drawImage(
                    table.at(FIRST_ANGLE + DEGREES_A_SECOND * seconds * progress),
                    (int) corner.getX(),
                    (int) corner.getY(),
                    null);
        });
        layer.blendInto(frame);
    }

    private void light(Graphics2D graphics, Look look) {
        Ellipse2D floor = table.floor();
        double side = STAGE.getWidth();
        double floorY = STAGE.getY() + floor.getCenterY() * side;
        glow(graphics, look.glow(), 1, STAGE.getCenterY(), 900, 1000);
        glow(graphics, look.second(), 0.2, STAGE.getCenterY(), 480, 480);
        glow(graphics, look.second(), 0.3, floorY, 620, 170);
        glow(graphics, Color.BLACK, 0.85, floorY, floor.getWidth() * side * 0.62, floor.getHeight() * side * 0.62);
    }

    private static void glow(
            Graphics2D graphics, Color colour, double opacity, double y, double halfWidth, double halfHeight) {
        if (halfWidth < 1 || halfHeight < 1) {
            return;
        }
        Color[] fading = DoubleStream.of(1, 0.7, 0.2, 0)
                .mapToObj(share ->
                        new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity * share)))
                .toArray(Color[]::new);
        var oval = new Ellipse2D.Double(STAGE.getCenterX() - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
        graphics.setPaint(new RadialGradientPaint(
                oval.getBounds2D(),
                new float[] {0, 0.35f, 0.72f, 1},
                fading,
                RadialGradientPaint.CycleMethod.NO_CYCLE));
        graphics.fill(oval);
    }
}
