package dev.bowerbird.render.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plane;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A slow move, in which nothing travels as much as a fifth of a pixel from one frame to the next. */
class SmoothMotionTest {

    private static final Layout LAYOUT = new Layout(216, 384);

    /** Finer than the frame. Noise that lies pixel on pixel is sharper at that one moment, with any scaler. */
    private static final int PHOTO_WIDTH = 324;

    private static final int PHOTO_HEIGHT = 576;
    private static final int FRAMES = 150;

    @ParameterizedTest
    @EnumSource(names = {"ZOOM_IN", "PAN_LEFT"})
    void aSpotMovesByTheSameFractionOfAPixelInEveryFrame(Motion motion) {
        List<Double> places = measure(
                motion,
                (x, y) -> (int) (255 * Math.exp(-(Math.pow(x - 90, 2) + Math.pow(y - 285, 2)) / 40)),
                SmoothMotionTest::centreAcross);

        double usual = (places.getLast() - places.getFirst()) / (FRAMES - 1);
        assertThat(Math.abs(usual)).isBetween(0.02, 0.2);
        for (int frame = 1; frame < FRAMES; frame++) {
            assertThat(places.get(frame) - places.get(frame - 1)).isCloseTo(usual, within(0.02));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ZOOM_IN", "PAN_LEFT"})
    void fineDetailIsAsSharpInOneFrameAsInTheNext(Motion motion) {
        Random random = new Random(1);
        List<Double> sharpness = measure(motion, (_, _) -> random.nextInt(256), SmoothMotionTest::sharpness);

        for (int frame = 1; frame < FRAMES; frame++) {
            assertThat(sharpness.get(frame) / sharpness.get(frame - 1)).isCloseTo(1, within(0.01));
        }
    }

    private static List<Double> measure(Motion motion, IntBinaryOperator grey, ToDoubleFunction<Plane> measure) {
        BufferedImage image = new BufferedImage(PHOTO_WIDTH, PHOTO_HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < PHOTO_WIDTH * PHOTO_HEIGHT; i++) {
            int x = i % PHOTO_WIDTH;
            int y = i / PHOTO_WIDTH;
            image.setRGB(x, y, grey.applyAsInt(x, y) * 0x010101);
        }
        Frame frame = new Frame(LAYOUT);
        List<Double> values = new ArrayList<>();
        try (Footage footage =
                new Pictures(new Ffmpeg(Fixtures.TOOLS), LAYOUT, Look.of(Style.PLAIN)).backdrop(image, motion)) {
            for (int index = 0; index < FRAMES; index++) {
                footage.paint(frame, index / (FRAMES - 1.0), 0);
                values.add(measure.applyAsDouble(frame.plane(0)));
            }
        }
        return values;
    }

    private static double centreAcross(Plane luma) {
        double light = 0;
        double moment = 0;
        for (int i = 0; i < luma.samples().length; i++) {
            int value = (luma.samples()[i] & 0xFF) - Bt709.BLACK;
            light += value;
            moment += value * (i % luma.width());
        }
        return moment / light;
    }

    private static double sharpness(Plane luma) {
        byte[] samples = luma.samples();
        return IntStream.range(1, samples.length)
                .map(i -> Math.abs((samples[i] & 0xFF) - (samples[i - 1] & 0xFF)))
                .sum();
    }
}
