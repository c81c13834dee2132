package dev.bowerbird.render.drawing.board;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;

/** Arrivals and celebrations. */
final class Pop {
    private static final double OVERSHOOT = 1.7;
    private static final int PIECES = 26;
    private static final double BURST_SECONDS = 1.1;

    private Pop() {}

    /** From 0 to 1, a little beyond, and back. */
    static double spring(double progress) {
        double left = Ease.unit(progress) - 1;
        return 1 + (OVERSHOOT + 1) * left * left * left + OVERSHOOT * left * left;
    }

    static void scaled(Graphics2D graphics, double x, double y, double scale, Consumer<Graphics2D> painting) {
        if (scale > 0.01) {
            Graphics2D own = (Graphics2D) graphics.create();
            own.transform(new AffineTransform(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale)));
            painting.accept(own);
            own.dispose();
        }
    }

    /** Confetti that flies out from the edge of an ellipse, and fades. */
    static void burst(Graphics2D graphics, Rectangle2D from, double seconds, Look look) {
        double age = seconds / BURST_SECONDS;
        if (age <= 0 || age >= 1) {
            return;
        }
        for (int piece = 0; piece < PIECES; piece++) {
            double angle = Math.TAU * piece / PIECES;
            double flown = (40 + 50 * Ease.cycle(piece * 0.618)) * Ease.out(age);
            AffineTransform place = AffineTransform.getTranslateInstance(
                    from.getCenterX() + Math.cos(angle) * (from.getWidth() / 2 + flown),
                    from.getCenterY() + Math.sin(angle) * (from.getHeight() / 2 + flown) + 30 * age * age);
            place.rotate(angle + 5 * age);
            Color colour = piece % 3 == 0 ? Color.WHITE : piece % 3 == 1 ? look.accent() : look.second();
            Pen.fill(
                    graphics,
                    place.createTransformedShape(new Rectangle2D.Double(-13, -6, 26, 12)),
                    Colours.faded(colour, Ease.step(1, 0.6, age)));
        }
    }
}
