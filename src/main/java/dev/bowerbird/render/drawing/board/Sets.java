package dev.bowerbird.render.drawing.board;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The stills behind the boards. Each is dark enough for white text anywhere on it. */
final class Sets {
    private static final int RAYS = 14;
    private static final int RING_GAP = 96;
    private static final int DOT_GAP = 54;
    private static final double CENTRE_Y = 700;
    private static final double REACH = 1500;

    private final Look look;
    private final Typesetter typesetter;

    /** Rays and rings would break where they were mirrored, so a wide video has them painted out to its edges. */
    private final Rectangle area;

    Sets(Look look, Typesetter typesetter, Layout layout) {
        area = layout.upright() ? Stage.band(0, Stage.HEIGHT) : layout.visible().getBounds();
        this.look = look;
        this.typesetter = typesetter;
    }

    /** Rays and question marks, in a hue of its own for each question. */
    BufferedImage gameShow(int number) {
        Color glow = Colours.turned(look.glow(), 26 * ((number - 1) % 4), 1);
        return lit(glow, graphics -> {
            for (int ray = 0; ray < RAYS; ray++) {
                double from = 360.0 * ray / RAYS + 9 * number;
                Shape wedge = new Arc2D.Double(
                        Pen.circle(Stage.CENTRE_X, CENTRE_Y, REACH).getFrame(), from, 180.0 / RAYS, Arc2D.PIE);
                Pen.fill(graphics, wedge, Colours.faded(glow, 0.42));
            }
            Lettering mark = typesetter.line("?", 300);
            RandomGenerator random = new SplittableRandom(look.seed() + number);
            for (double[] place : new double[][] {{170, 1480}, {560, 1680}, {920, 1440}, {200, 150}, {890, 130}}) {
                AffineTransform before = graphics.getTransform();
                graphics.translate(place[0], place[1]);
                graphics.rotate(random.nextDouble(-0.45, 0.45));
                mark.scaled(random.nextDouble(0.7, place[1] > CENTRE_Y ? 1.5 : 0.9))
                        .paintFlat(graphics, 0, 0, Colours.faded(look.second(), 0.14));
                graphics.setTransform(before);
            }
        });
    }

    /** The rings and cross-hairs that count down to a film. */
    BufferedImage filmLeader(int rank) {
        Color glow = Colours.turned(look.glow(), rank == 0 ? 0 : -16 * (rank - 1), rank == 1 ? 1 : 0.8);
        return lit(glow, graphics -> {
            for (int radius = 3 * RING_GAP; radius < REACH; radius += RING_GAP) {
                boolean band = radius / RING_GAP % 3 == 1;
                Pen.draw(
                        graphics,
                        Pen.circle(Stage.CENTRE_X, CountdownScene.DIAL_Y, radius),
                        band ? Colours.faded(glow, 0.4) : Colours.faded(look.second(), 0.13),
                        Pen.round(band ? 70 : 3));
            }
            Color hair = Colours.faded(look.second(), 0.13);
            Pen.draw(
                    graphics,
                    new Line2D.Double(area.x, CountdownScene.DIAL_Y, area.getMaxX(), CountdownScene.DIAL_Y),
                    hair,
                    Pen.round(3));
            Pen.draw(graphics, new Line2D.Double(Stage.CENTRE_X, 0, Stage.CENTRE_X, Stage.HEIGHT), hair, Pen.round(3));
        });
    }

    /** A comic's printed dots, which swell away from the picture. */
    BufferedImage halftone() {
        return lit(look.glow(), graphics -> {
            Color ink = Colours.turned(look.glow(), 18, 1.3);
            for (int row = 0; row * DOT_GAP / 2 <= Stage.HEIGHT + DOT_GAP; row++) {
                for (double x = area.x + row % 2 * DOT_GAP / 2.0; x <= area.getMaxX() + DOT_GAP; x += DOT_GAP) {
                    double y = row * DOT_GAP / 2.0;
                    double away = Math.hypot(x - Stage.CENTRE_X, y - CENTRE_Y);
                    Pen.fill(graphics, Pen.circle(x, y, 2 + 15 * Ease.step(300, 1300, away)), ink);
                }
            }
        });
    }

    private BufferedImage lit(Color glow, Consumer<Graphics2D> pattern) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = Pen.on(image);
        graphics.translate(-area.x, -area.y);
        Paint light = new RadialGradientPaint(
                Stage.CENTRE_X, (float) CENTRE_Y, (float) REACH, new float[] {0, 1}, new Color[] {
                    Colours.mix(glow, look.deep(), 0.2), look.deep()
                });
        Pen.fill(graphics, area, light);
        pattern.accept(graphics);
        graphics.dispose();
        return image;
    }
}
