package dev.bowerbird.render.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlateTest {
    @Test
    void projectionAgreesWithPlainBilinearScalingAtAnySizeAndView() {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            // Every fourth is about one band high, or several.
            int rows = round % 4 == 0 ? ColumnPlane.BAND_STEP * random.nextInt(1, 5) / 2 - 1 : 1;
            Frame source = new Frame(2 * random.nextInt(1, 40), 2 * (rows + random.nextInt(rows == 1 ? 39 : 3)));
            source.planes().forEach(plane -> random.nextBytes(plane.samples()));
            Frame target = new Frame(2 * random.nextInt(1, 50), 2 * random.nextInt(1, rows + 30));
            double side = random.nextDouble(0.3, 1);
            Rectangle2D view =
                    new Rectangle2D.Double(random.nextDouble(1 - side), random.nextDouble(1 - side), side, side);

            new Plate(source).project(view, target);

            for (int index = 0; index < 3; index++) {
                // Two roundings of the value, and two of the position.
                assertThat(worstError(source.plane(index), view, target.plane(index)))
                        .isLessThanOrEqualTo(2);
            }
        }
    }

    @Test
    void coloursAreLimitedRangeBt709() {
        assertThat(Bt709.samples(0x000000)).containsExactly(16, 128, 128);
        assertThat(Bt709.samples(0xFFFFFF)).containsExactly(235, 128, 128);
        assertThat(Bt709.samples(0xFF0000)).containsExactly(63, 102, 240);
        assertThat(Bt709.samples(0x0000FF)).containsExactly(32, 240, 118);
    }

    private static double worstError(Plane source, Rectangle2D view, Plane target) {
        double worst = 0;
        for (int y = 0; y < target.height(); y++) {
            for (int x = 0; x < target.width(); x++) {
                double across = view.getX() + view.getWidth() * (x + 0.5) / target.width();
                double down = view.getY() + view.getHeight() * (y + 0.5) / target.height();
                worst = Math.max(worst, Math.abs(target.get(x, y) - bilinear(source, across, down)));
            }
        }
        return worst;
    }

    private static double bilinear(Plane plane, double across, double down) {
        double x = Math.clamp(across * plane.width() - 0.5, 0, plane.width() - 1);
        double y = Math.clamp(down * plane.height() - 0.5, 0, plane.height() - 1);
        double upper = inRow(plane, x, (int) y);
        return upper + (inRow(plane, x, (int) Math.ceil(y)) - upper) * (y % 1);
    }

    private static double inRow(Plane plane, double x, int y) {
        return plane.get((int) x, y) * (1 - x % 1) + plane.get((int) Math.ceil(x), y) * (x % 1);
    }
}
