package dev.bowerbird.render.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.util.Random;
import java.util.stream.IntStream;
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
    void aPanShowsWhatProjectionDoesAtAnySizeAndPlace() {
        Random random = new Random(4);
        for (int round = 0; round < 100; round++) {
            Frame source = waves(2 * random.nextInt(20, 60), 2 * random.nextInt(20, 60));
            Frame target = new Frame(2 * random.nextInt(15, 50), 2 * random.nextInt(1, 30));
            Plate plate = new Plate(source);
            for (double side : new double[] {random.nextDouble(0.3, 1), 1}) {
                double top = random.nextDouble() * (1 - side);
                for (double travelled : new double[] {0, random.nextDouble(), 1}) {
                    Rectangle2D view = new Rectangle2D.Double(travelled * (1 - side), top, side, side);

                    plate.pan(view, target);

                    for (int index = 0; index < 3; index++) {
                        assertThat(worstError(source.plane(index), view, target.plane(index)))
                                .isLessThanOrEqualTo(2.5);
                    }
                }
            }
        }
    }

    @Test
    void aSlowPanMovesAnEdgeByATenthOfASampleAtATime() {
        Frame source = new Frame(130, 2);
        // As soft as the resampler leaves an edge on a plate.
        for (int x = 0; x < 130; x++) {
            source.plane(0).set(x, 0, (int) Math.round(125 + 125 * Math.tanh(x - 65)));
        }
        Plate plate = new Plate(source);
        Frame target = new Frame(100, 2);
        double side = 0.9;
        double[] bright = new double[40];
        for (int step = 0; step < bright.length; step++) {
            plate.pan(new Rectangle2D.Double(0.1 * step * side / 100, 0, side, 1), target);
            bright[step] =
                    IntStream.range(0, 100).map(x -> target.plane(0).get(x, 0)).sum() / 250.0;
        }

        for (int step = 1; step < bright.length; step++) {
            assertThat(bright[step] - bright[step - 1]).isCloseTo(0.1, within(0.04));
        }
    }

    @Test
    void aPanShowsThePictureThatWasLoadedLast() {
        Rectangle2D view = new Rectangle2D.Double(0.1, 0.1, 0.8, 0.8);
        Frame target = new Frame(20, 20);
        Plate plate = new Plate(waves(40, 40));
        plate.pan(view, target);

        plate.load(new Frame(40, 40));
        plate.pan(view, target);

        assertThat(target.plane(0).samples()).containsOnly(0);
    }

    @Test
    void coloursAreLimitedRangeBt709() {
        assertThat(Bt709.samples(0x000000)).containsExactly(16, 128, 128);
        assertThat(Bt709.samples(0xFFFFFF)).containsExactly(235, 128, 128);
        assertThat(Bt709.samples(0xFF0000)).containsExactly(63, 102, 240);
        assertThat(Bt709.samples(0x0000FF)).containsExactly(32, 240, 118);
    }

    /** Smooth, as a plate has more samples than detail, and steep enough that half a sample's shift shows. */
    private static Frame waves(int width, int height) {
        Frame frame = new Frame(width, height);
        for (Plane plane : frame.planes()) {
            for (int y = 0; y < plane.height(); y++) {
                for (int x = 0; x < plane.width(); x++) {
                    plane.set(x, y, (int) (128 + 60 * Math.sin(x / 6.0 + y / 9.0)));
                }
            }
        }
        return frame;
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
