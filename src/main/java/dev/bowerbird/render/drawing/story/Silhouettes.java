package dev.bowerbird.render.drawing.story;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** The cut-out shapes of a story's scenes. */
final class Silhouettes {
    private static final int TIERS = 7;

    private Silhouettes() {}

    /** A cloaked figure, seen from behind, with its feet at the origin. The wind, from 0 to 1, pulls at the cloak. */
    static Shape person(double wind, int number) {
        double blown = 55 * wind;
        Path2D cloak = new Path2D.Double();
        cloak.moveTo(-9, -196);
        cloak.curveTo(-38, -188, -36, -160, -40 - 0.3 * blown, -120);
        cloak.quadTo(-44 - 0.6 * blown, -80, -54 - blown, -52 - 0.3 * blown);
        cloak.quadTo(-10, -36, 46 - 0.3 * blown, -50);
        cloak.curveTo(36, -110, 42, -186, 9, -196);
        cloak.closePath();
        Area figure = new Area(cloak);
        figure.add(new Area(new Ellipse2D.Double(-20, -238, 40, 47)));
        figure.add(new Area(Pen.polygon(-23, -60, -5, -60, -9, 0, -24, 0, -20, -12)));
        figure.add(new Area(Pen.polygon(5, -60, 23, -60, 20, -12, 26, 0, 9, 0)));
        figure.add(new Area(number == 0 ? scarf(wind) : hat()));
        return figure;
    }

    static Shape pine(double x, double y, double height) {
        Path2D tree = new Path2D.Double();
        tree.moveTo(x, y - height);
        for (int step = 1; step < 2 * TIERS + 1; step++) {
            boolean right = step <= TIERS;
            int tier = right ? step : 2 * TIERS + 1 - step;
            double level = y - height + height * tier / TIERS;
            double reach = (right ? 1 : -1) * 0.21 * height * tier / TIERS;
            double notch = level - 0.015 * height;
            tree.lineTo(x + (right ? reach : 0.5 * reach), right ? level : notch);
            tree.lineTo(x + (right ? 0.5 * reach : reach), right ? notch : level);
        }
        tree.closePath();
        return tree;
    }

    static Shape cypress(double x, double y, double height) {
        Path2D tree = new Path2D.Double();
        tree.moveTo(x, y - height);
        tree.quadTo(x + 0.26 * height, y - 0.2 * height, x + 0.04 * height, y);
        tree.lineTo(x - 0.04 * height, y);
        tree.quadTo(x - 0.26 * height, y - 0.2 * height, x, y - height);
        return tree;
    }

    private static Shape scarf(double wind) {
        double tip = Ease.between(-140, -206, wind);
        Path2D scarf = new Path2D.Double();
        scarf.moveTo(0, -200);
        scarf.curveTo(-40, -212, -56, tip + 10, -80 - 40 * wind, tip - 8);
        scarf.lineTo(-72 - 36 * wind, tip + 12);
        scarf.curveTo(-52, tip + 22, -36, -192, 0, -184);
        scarf.closePath();
        return scarf;
    }

    private static Shape hat() {
        return Pen.polygon(-38, -220, -19, -229, -15, -252, 15, -252, 19, -229, 38, -220);
    }
}
