package dev.bowerbird.render.drawing.canvas;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A name and an arrow to what it names. The name pops up, and the arrow then reaches out. */
public final class Pointer {
    public static final double ARRIVAL_SECONDS = 0.5;

    private static final double BOW = 0.16;
    private static final double HEAD = 17;
    private static final int STEPS = 12;
    private static final Color EDGE = new Color(0xB008080C, true);

    private final Tag name;
    private final Color colour;
    private final double due;

    /** @param due when it starts to arrive */
    public Pointer(Tag name, Color colour, double due) {
        this.name = name;
        this.colour = colour;
        this.due = due;
    }

    /** The name alone. */
    public void paint(Graphics2D graphics, double seconds, double nameX, double nameY) {
        double age = seconds - due;
        if (age <= 0) {
            return;
        }
        Rectangle2D plate = name.plate(nameX, nameY);
        double size = Ease.between(0.6, 1, Ease.out(age / 0.25));
        Graphics2D popping = (Graphics2D) graphics.create();
        popping.setComposite(AlphaComposite.SrcOver.derive((float) Ease.unit(age / 0.12)));
        popping.translate(plate.getCenterX() * (1 - size), plate.getCenterY() * (1 - size));
        popping.scale(size, size);
        name.paint(popping, nameX, nameY);
        popping.dispose();
    }

    public void paint(Graphics2D graphics, double seconds, double nameX, double nameY, Point2D tip) {
        Rectangle2D plate = name.plate(nameX, nameY);
        double reach = Ease.out((seconds - due - 0.1) / (ARRIVAL_SECONDS - 0.1));
        Point2D tail = leaving(plate, tip);
        if (reach > 0 && !plate.contains(tip) && tail.distance(tip) > 1.5 * HEAD) {
            arrow(graphics, tail, tip, reach);
        }
        paint(graphics, seconds, nameX, nameY);
    }

    /** Where the line from the plate's middle to the tip is just clear of the plate. */
    private static Point2D leaving(Rectangle2D plate, Point2D tip) {
        double across = tip.getX() - plate.getCenterX();
        double down = tip.getY() - plate.getCenterY();
        double share =
                Math.min((plate.getWidth() / 2 + 6) / Math.abs(across), (plate.getHeight() / 2 + 6) / Math.abs(down));
        return new Point2D.Double(plate.getCenterX() + share * across, plate.getCenterY() + share * down);
    }

    private void arrow(Graphics2D graphics, Point2D tail, Point2D tip, double reach) {
        double end = reach * (1 - 0.7 * HEAD / tail.distance(tip));
        Path2D shaft = new Path2D.Double();
        for (int step = 0; step <= STEPS; step++) {
            Point2D point = along(tail, tip, end * step / STEPS);
            Pen.extend(shaft, point.getX(), point.getY());
        }
        Point2D head = along(tail, tip, end);
        Point2D ahead = along(tail, tip, end + 0.01);
        double heading = Math.atan2(ahead.getY() - head.getY(), ahead.getX() - head.getX());
        Shape point = Pen.arrowhead(head.getX(), head.getY(), heading, HEAD + 4);
        // The dark edge keeps it visible over a bright picture.
        Pen.draw(graphics, shaft, EDGE, Pen.round(11));
        Pen.draw(graphics, point, EDGE, Pen.round(5));
        Pen.draw(graphics, shaft, colour, Pen.round(6));
        Pen.fill(graphics, point, colour);
    }

    private static Point2D along(Point2D tail, Point2D tip, double share) {
        double across = tip.getX() - tail.getX();
        double down = tip.getY() - tail.getY();
        // The bow follows the heading smoothly, so that it never flips as the tip moves.
        double bow = 2 * BOW * share * (1 - share) * across / Math.hypot(across, down);
        return new Point2D.Double(tail.getX() + share * across + bow * down, tail.getY() + share * down - bow * across);
    }
}
