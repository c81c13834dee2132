package dev.bowerbird.render.drawing;

import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import dev.bowerbird.render.text.Typeface;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One painted layer, and measurements of its pixels. */
final class Shot {
    static final double SCENE_SECONDS = 6;
    static final Look LOOK = Look.of(Style.PLAIN);
    static final Typeface TYPEFACE = new Typeface(Tools.fromEnvironment().fonts());
    static final DrawnScenes SCENES = new DrawnScenes(LOOK, TYPEFACE);

    private final int[] pixels;

    Shot(int[] pixels) {
        this.pixels = pixels;
    }

    int[] pixels() {
        return pixels;
    }

    static Painter painter(Drawing drawing) {
        return SCENES.painter(drawing, SCENE_SECONDS, spoken("Honey never spoils"));
    }

    static Shot atEnd(Drawing drawing) {
        return of(painter(drawing), SCENE_SECONDS);
    }

    static Shot of(Painter painter, double seconds) {
        BufferedImage layer = Pixels.clear(Stage.WIDTH, Stage.HEIGHT);
        painter.paint(layer.createGraphics(), seconds);
        return new Shot(Pixels.of(layer));
    }

    /** Three words a second, after a pause of half a second. */
    static List<TimedWord> spoken(String sentence) {
        List<String> words = List.of(sentence.split(" "));
        return IntStream.range(0, words.size())
                .mapToObj(i -> new TimedWord(words.get(i), 0.5 + i / 3.0, 0.5 + (i + 1) / 3.0))
                .toList();
    }

    static int red(int pixel) {
        return pixel >> 16 & 255;
    }

    static int green(int pixel) {
        return pixel >> 8 & 255;
    }

    static int blue(int pixel) {
        return pixel & 255;
    }

    static boolean opaque(int pixel) {
        return pixel >>> 24 == 255;
    }

    static IntPredicate exactly(Color colour) {
        return pixel -> pixel == colour.getRGB();
    }

    int at(double x, double y) {
        return pixels[((int) y) * Stage.WIDTH + (int) x];
    }

    /** The mean of a channel over a small square. */
    double mean(double x, double y, int reach, IntUnaryOperator channel) {
        Rectangle square = new Rectangle((int) x - reach, (int) y - reach, 2 * reach, 2 * reach);
        return where(square, pixel -> true)
                .map(i -> channel.applyAsInt(pixels[i]))
                .average()
                .orElseThrow();
    }

    double meanGreen() {
        long sum = 0;
        for (int pixel : pixels) {
            sum += green(pixel);
        }
        return sum / (double) pixels.length;
    }

    long count(Shape area, IntPredicate test) {
        return where(area, test).count();
    }

    Rectangle extent(IntPredicate test) {
        Rectangle extent = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (test.test(pixels[i])) {
                extent.add(i % Stage.WIDTH, i / Stage.WIDTH);
            }
        }
        return extent;
    }

    Point2D centre(Shape area, IntPredicate test) {
        return new Point2D.Double(
                where(area, test).map(i -> i % Stage.WIDTH).average().orElseThrow(),
                where(area, test).map(i -> i / Stage.WIDTH).average().orElseThrow());
    }

    /** How many pixels differ visibly in brightness. */
    long changedSince(Shot earlier) {
        return IntStream.range(0, pixels.length)
                .filter(i -> Math.abs(green(pixels[i]) - green(earlier.pixels[i])) > 6)
                .count();
    }

    private IntStream where(Shape area, IntPredicate test) {
        Rectangle box = area.getBounds();
        return IntStream.range(box.y * Stage.WIDTH, (box.y + box.height) * Stage.WIDTH)
                .filter(i -> test.test(pixels[i]) && area.contains(i % Stage.WIDTH, Math.floorDiv(i, Stage.WIDTH)));
    }
}
