package dev.bowerbird.render.drawing.bodies;

import dev.bowerbird.render.drawing.canvas.Device;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Paints a sphere pixel by pixel, so that it can sit and grow between pixels. It keeps one buffer between frames. */
public final class Globe {

    /** The colour, as 0xRRGGBB, at a point on the visible half of a unit sphere. */
    public interface Surface {
        int colour(double x, double y, double z);
    }

    private BufferedImage buffer = Pixels.clear(1, 1);

    public void paint(Graphics2D graphics, double x, double y, double radius, Surface surface) {
        Device device = Device.of(graphics);
        paintPixels(graphics, device.x(x), device.y(y), Math.max(1, device.scale() * radius), surface);
    }

    private void paintPixels(Graphics2D graphics, double centreX, double centreY, double radius, Surface surface) {
        int side = (int) (2 * radius) + 4;
        if (buffer.getWidth() < side) {
            buffer = Pixels.clear(side + 32, side + 32);
        }
        int left = (int) Math.floor(centreX - radius) - 1;
        int top = (int) Math.floor(centreY - radius) - 1;
        int[] pixels = Pixels.of(buffer);
        for (int row = 0; row < side; row++) {
            int start = row * buffer.getWidth();
            Arrays.fill(pixels, start, start + side, 0);
            paintRow(pixels, start, centreX - left - 0.5, (centreY - top - row - 0.5) / radius, radius, surface);
        }
        Device.copy(graphics, buffer.getSubimage(0, 0, side, side), left, top);
    }

    private static void paintRow(int[] pixels, int start, double middle, double y, double radius, Surface surface) {
        double pixel = 1 / radius;
        double outer = (1 + pixel / 2) * (1 + pixel / 2);
        double inner = (1 - pixel / 2) * (1 - pixel / 2);
        if (y * y >= outer) {
            return;
        }
        double half = Math.sqrt(outer - y * y) * radius;
        for (int column = (int) Math.ceil(middle - half); column <= middle + half; column++) {
            double x = (column - middle) * pixel;
            double squared = x * x + y * y;
            if (squared < inner) {
                pixels[start + column] = 0xFF000000 | surface.colour(x, y, Math.sqrt(1 - squared));
            } else {
                double toEdge = Math.sqrt(inner / squared);
                int colour = 0xFF000000 | surface.colour(x * toEdge, y * toEdge, Math.sqrt(1 - inner));
                pixels[start + column] = Pixels.blend(0, colour, (int) (256 * (outer - squared) / (outer - inner)));
            }
        }
    }
}
