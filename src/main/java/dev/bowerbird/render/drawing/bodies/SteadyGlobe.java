package dev.bowerbird.render.drawing.bodies;

import dev.bowerbird.render.drawing.canvas.Device;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A sphere that keeps its place and size. All that follows from those is worked out once, which makes a large one cheap. */
public final class SteadyGlobe {
    /** Colours every point, as 0xRRGGBB, for a moment of the scene. */
    public interface Shading {
        void colour(int[] colours, double seconds);
    }

    private final double centreX;
    private final double centreY;
    private final double radius;
    private final Function<Points, Shading> shading;
    private final Map<Device, Disc> discs = new HashMap<>();

    public SteadyGlobe(double centreX, double centreY, double radius, Function<Points, Shading> shading) {
        this.centreX = centreX;
        this.centreY = centreY;
        this.radius = radius;
        this.shading = shading;
    }

    public void paint(Graphics2D graphics, double seconds) {
        discs.computeIfAbsent(Device.of(graphics), Disc::new).paint(graphics, seconds);
    }

    /** The globe at the size of one shot. */
    private final class Disc {
        private final int left;
        private final int top;
        private final BufferedImage image;
        private final int[] places;
        private final short[] cover;
        private final int[] colours;
        private final Shading shades;

        Disc(Device device) {
            double size = device.scale() * radius;
            int side = (int) (2 * size) + 4;
            left = (int) Math.floor(device.x(centreX) - size) - 1;
            top = (int) Math.floor(device.y(centreY) - size) - 1;
            image = Pixels.clear(side, side);
            places = new int[side * side];
            cover = new short[places.length];
            float[] x = new float[places.length];
            float[] y = new float[places.length];
            float[] z = new float[places.length];
            int count = 0;
            for (int place = 0; place < places.length; place++) {
                double across = left + place % side + 0.5 - device.x(centreX);
                double up = device.y(centreY) - top - Math.floorDiv(place, side) - 0.5;
                double out = Math.sqrt(across * across + up * up);
                if (out < size + 0.5) {
                    // A pixel on the edge shows the point just inside it.
                    double shrink = 1 / Math.max(size, out * (1 + 0.5 / size));
                    x[count] = (float) (across * shrink);
                    y[count] = (float) (up * shrink);
                    z[count] = (float) Math.sqrt(Math.max(0, 1 - out * out * shrink * shrink));
                    cover[count] = (short) (256 * Ease.unit(size + 0.5 - out));
                    places[count++] = place;
                }
            }
            colours = new int[count];
            shades = shading.apply(
                    new Points(Arrays.copyOf(x, count), Arrays.copyOf(y, count), Arrays.copyOf(z, count)));
        }

        void paint(Graphics2D graphics, double seconds) {
            shades.colour(colours, seconds);
            int[] pixels = Pixels.of(image);
            for (int i = 0; i < colours.length; i++) {
                int colour = 0xFF000000 | colours[i];
                pixels[places[i]] = cover[i] == 256 ? colour : Pixels.blend(0, colour, cover[i]);
            }
            Device.copy(graphics, image, left, top);
        }
    }
}
