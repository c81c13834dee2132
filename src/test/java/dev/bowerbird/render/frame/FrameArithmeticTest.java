package dev.bowerbird.render.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The quick loops, each against the plain sum that it stands for. */
class FrameArithmeticTest {

    private final Random random = new Random(5);

    @Test
    void resizingAgreesWithCatmullRomAtAnyScale() {
        for (int round = 0; round < 60; round++) {
            Plane source = new Plane(random.nextInt(1, 40), random.nextInt(1, 40));
            // Black beside white makes the kernel overshoot the most.
            for (int i = 0; i < source.samples().length; i++) {
                source.samples()[i] = (byte) (random.nextBoolean() ? 255 : 0);
            }
            Rectangle2D part = new Rectangle2D.Double(
                    random.nextDouble(-3, 5),
                    random.nextDouble(-3, 5),
                    random.nextDouble(1, 40),
                    random.nextDouble(1, 40));
            int width = random.nextInt(1, 20);
            int height = random.nextInt(1, 20);

            Plane resized = Resampler.resize(source, part, width, height, 1);

            for (int i = 0; i < width * height; i++) {
                int x = i % width;
                int y = i / width;
                double exact = catmullRom(source, part, (x + 0.5) / width, (y + 0.5) / height, width, height);
                assertThat((double) resized.get(x, y)).isCloseTo(Math.clamp(exact, 0, 255), within(2.0));
            }
        }
    }

    @Test
    void averagedRowsAreThePlainMeansForAnyCount() {
        for (int round = 0; round < 60; round++) {
            Plane source = new Plane(random.nextInt(1, 40), random.nextInt(1, 600));
            random.nextBytes(source.samples());
            int rows = random.nextInt(1, RowAverages.MOST_ROWS);
            // White in the most rows comes nearest to overflowing.
            if (round == 0) {
                Arrays.fill(source.samples(), (byte) 255);
                rows = RowAverages.MOST_ROWS;
            }

            Plane lower = RowAverages.of(source, rows);

            assertThat(lower.height()).isEqualTo(Math.ceilDiv(source.height(), rows));
            for (int i = 0; i < lower.samples().length; i++) {
                int x = i % lower.width();
                int y = i / lower.width();
                double mean = IntStream.range(y * rows, (y + 1) * rows)
                        .map(row -> source.get(x, Math.min(row, source.height() - 1)))
                        .average()
                        .orElseThrow();
                assertThat((double) lower.get(x, y)).isCloseTo(mean, within(0.51));
            }
        }
    }

    @Test
    void aRowOfColoursIsConvertedAsEachOneIs() {
        int[] colours = random.ints(1000).toArray();
        int[] samples = new int[colours.length];
        for (int plane = 0; plane < 3; plane++) {
            Bt709.samples(colours, plane, samples);

            for (int i = 0; i < colours.length; i++) {
                assertThat(samples[i]).isEqualTo(Bt709.samples(colours[i])[plane]);
            }
        }
    }

    @Test
    void tintingAndMixingReachEverySample() {
        Frame frame = noise(98, 54);
        Frame other = noise(98, 54);
        Frame before = new Frame(98, 54);
        before.paste(frame, 0, 0);

        frame.mix(other, 0.25);
        frame.tint(0xFFFFFF, 0.5);

        for (int index = 0; index < 3; index++) {
            byte[] samples = frame.plane(index).samples();
            for (int i = 0; i < samples.length; i++) {
                double mixed = 0.75 * (before.plane(index).samples()[i] & 0xFF)
                        + 0.25 * (other.plane(index).samples()[i] & 0xFF);
                assertThat((double) (samples[i] & 0xFF))
                        .isCloseTo((mixed + Bt709.samples(0xFFFFFF)[index]) / 2, within(1.0));
            }
        }
    }

    /** Eight samples are blended in one number, where a sum that overflowed would spoil its neighbour. */
    @Test
    void aVeilOfAnyOpacityBlendsEveryPlaneAtTheEndsOfItsRange() {
        Layout layout = new Layout(54, 96);
        Rectangle2D whole = new Rectangle2D.Double(0, 0, 1080, 1920);
        Sprite sprite = new Sprite(layout, whole);
        for (int alpha = 1; alpha < 256; alpha++) {
            for (int rgb : new int[] {0, 0xFFFFFF, 0x0000FF, 0xFFFF00, 0xFF0000, 0x00FFFF}) {
                Frame frame = new Frame(layout);
                frame.planes()
                        .forEach(plane ->
                                IntStream.range(0, plane.width()).forEach(x -> plane.set(x, 1, x % 3 == 0 ? 0 : 255)));
                Color veil = new Color(alpha << 24 | rgb, true);
                sprite.repaint(layer -> {
                    layer.setColor(veil);
                    layer.fill(whole);
                });

                sprite.blendInto(frame);

                for (int index = 0; index < 3; index++) {
                    Plane plane = frame.plane(index);
                    double ink = Bt709.samples(rgb)[index] * alpha / 255.0;
                    double showing = 1 - alpha / 255.0;
                    assertThat(IntStream.range(0, plane.width()))
                            .allMatch(x -> Math.abs(plane.get(x, 1) - ink - showing * (x % 3 == 0 ? 0 : 255)) < 2);
                }
            }
        }
    }

    @Test
    void aSpriteShowsAllOfItsLatestInkAndNoneOfTheEarlier() {
        Layout layout = new Layout(270, 480);
        Sprite sprite = new Sprite(layout, new Rectangle2D.Double(0, 0, 1080, 1920));
        for (int round = 0; round < 12; round++) {
            long seed = random.nextLong();
            Frame frame = new Frame(layout);
            frame.tint(0x808080, 1);
            BufferedImage plain = new BufferedImage(270, 480, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = plain.createGraphics();
            graphics.setColor(new Color(0x808080));
            graphics.fillRect(0, 0, 270, 480);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.transform(layout.designToPixels());
            blots(graphics, seed);

            sprite.repaint(layer -> blots(layer, seed));
            sprite.blendInto(frame);

            int worst = IntStream.range(0, 270 * 480)
                    .map(i -> Math.abs(frame.plane(0).get(i % 270, i / 270)
                            - Bt709.BLACK
                            - Bt709.luma(plain.getRGB(i % 270, i / 270))))
                    .max()
                    .orElseThrow();
            assertThat(worst).isLessThanOrEqualTo(3);
        }
    }

    private static void blots(Graphics2D graphics, long seed) {
        Random random = new Random(seed);
        for (int blot = 0; blot < 4; blot++) {
            graphics.setColor(new Color(random.nextInt(), blot % 2 == 0));
            graphics.fill(new Ellipse2D.Double(
                    random.nextInt(-200, 1080),
                    random.nextInt(-200, 1920),
                    random.nextInt(2, 600),
                    random.nextInt(2, 600)));
        }
    }

    private Frame noise(int width, int height) {
        Frame frame = new Frame(width, height);
        frame.planes().forEach(plane -> random.nextBytes(plane.samples()));
        return frame;
    }

    private static double catmullRom(
            Plane source, Rectangle2D part, double across, double down, int width, int height) {
        double centreX = part.getX() + across * part.getWidth() - 0.5;
        double centreY = part.getY() + down * part.getHeight() - 0.5;
        double spreadX = Math.max(1, part.getWidth() / width);
        double spreadY = Math.max(1, part.getHeight() / height);
        double sum = 0;
        double weights = 0;
        for (int y = (int) Math.ceil(centreY - 2 * spreadY); y <= centreY + 2 * spreadY; y++) {
            for (int x = (int) Math.ceil(centreX - 2 * spreadX); x <= centreX + 2 * spreadX; x++) {
                double weight = kernel(Math.abs(x - centreX) / spreadX) * kernel(Math.abs(y - centreY) / spreadY);
                sum += weight * source.get(Math.clamp(x, 0, source.width() - 1), Math.clamp(y, 0, source.height() - 1));
                weights += weight;
            }
        }
        return sum / weights;
    }

    private static double kernel(double x) {
        return x < 1 ? 1.5 * x * x * x - 2.5 * x * x + 1 : -0.5 * x * x * x + 2.5 * x * x - 4 * x + 2;
    }
}
