package dev.bowerbird.render.drawing.story;

import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** A dark room, laid over a landscape that shows through its tall window. */
final class Room {
    private static final int LEFT = 220;
    private static final int WIDTH = 640;
    private static final int TOP = 330;
    private static final int SILL = 1290;

    private Room() {}

    static void paint(Graphics2D graphics, Mood mood, int floor) {
        Area window = new Area(new Rectangle2D.Double(LEFT, TOP + WIDTH / 2.0, WIDTH, SILL - TOP - WIDTH / 2.0));
        window.add(new Area(Pen.circle(Stage.CENTRE_X, TOP + WIDTH / 2.0, WIDTH / 2.0)));
        Area wall = new Area(Stage.band(0, Stage.HEIGHT));
        wall.subtract(window);
        Pen.fill(graphics, wall, Pen.gradient(0, 0, mood.ground(), 0, floor, mood.land(0.6)));
        Pen.fill(graphics, Stage.band(floor, Stage.HEIGHT), mood.land(0.85));
        Pen.fill(
                graphics,
                Pen.polygon(LEFT, floor, LEFT + WIDTH, floor, Stage.WIDTH + 60, Stage.HEIGHT, -60, Stage.HEIGHT),
                Pen.gradient(
                        0,
                        floor,
                        Colours.faded(mood.horizon(), 0.4),
                        0,
                        Stage.HEIGHT,
                        Colours.faded(mood.horizon(), 0)));
        Pen.draw(graphics, window, mood.ground(), Pen.round(26));
        Pen.fill(graphics, new Rectangle2D.Double(LEFT - 50, SILL, WIDTH + 100, 30), mood.ground());
        for (int side : new int[] {-1, 1}) {
            Pen.fill(graphics, curtain(side, floor), curtainColour(mood));
        }
    }

    static Color curtainColour(Mood mood) {
        return Colours.mix(mood.ground(), mood.sky(), 0.2);
    }

    private static Shape curtain(int side, int floor) {
        double edge = Stage.CENTRE_X * (1 + side);
        Path2D cloth = new Path2D.Double();
        cloth.moveTo(edge, 0);
        cloth.lineTo(edge - side * 250, 0);
        cloth.curveTo(edge - side * 240, 420, edge - side * 190, 820, edge - side * 90, 1040);
        cloth.quadTo(edge - side * 170, 1300, edge - side * 160, floor + 20);
        cloth.lineTo(edge, floor + 20);
        cloth.closePath();
        return cloth;
    }
}
