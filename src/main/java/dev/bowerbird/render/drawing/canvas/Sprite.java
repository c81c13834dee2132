package dev.bowerbird.render.drawing.canvas;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/** A picture that is made once and placed by its centre. */
public final class Sprite {
    /** A premultiplied pixel, from its offset from the centre. */
    public interface Shader {
        int pixel(double x, double y);
    }

    private final BufferedImage image;
    private final Map<Double, BufferedImage> byScale = new HashMap<>();

    public Sprite(BufferedImage image) {
        this.image = image;
    }

    public static Sprite of(double halfWidth, double halfHeight, Shader shader) {
        BufferedImage image = Pixels.clear(2 * (int) Math.ceil(halfWidth), 2 * (int) Math.ceil(halfHeight));
        int[] pixels = Pixels.of(image);
        int width = image.getWidth();
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < width; column++) {
                pixels[row * width + column] =
                        shader.pixel(column + 0.5 - width / 2.0, row + 0.5 - image.getHeight() / 2.0);
            }
        }
        return new Sprite(image);
    }

    /** Light that is even out to one radius and gone by another. */
    public static Sprite glow(Color colour, double inner, double outer, double opacity) {
        return of(outer, outer, (x, y) -> {
            double left = Ease.unit((outer - Math.sqrt(x * x + y * y)) / (outer - inner));
            return Pixels.premultiplied(
                    colour.getRed(), colour.getGreen(), colour.getBlue(), opacity * left * left * left);
        });
    }

    /** On whole pixels, which is several times as fast: for a sprite that stays put, or is too soft to show a step. */
    public void stamp(Graphics2D graphics, double x, double y) {
        Device device = Device.of(graphics);
        BufferedImage sized = device.scale() == 1 ? image : byScale.computeIfAbsent(device.scale(), this::resized);
        Device.copy(
                graphics,
                sized,
                (int) Math.round(device.x(x)) - sized.getWidth() / 2,
                (int) Math.round(device.y(y)) - sized.getHeight() / 2);
    }

    private BufferedImage resized(double scale) {
        BufferedImage sized = Pixels.clear(
                2 * (int) Math.ceil(scale * image.getWidth() / 2), 2 * (int) Math.ceil(scale * image.getHeight() / 2));
        Graphics2D graphics = Pen.on(sized);
        paint(graphics, sized.getWidth() / 2.0, sized.getHeight() / 2.0, scale, 1);
        graphics.dispose();
        return sized;
    }

    /** Between pixels and at any size. Too slow for a large sprite in every frame. */
    public void paint(Graphics2D graphics, double x, double y, double scale, double opacity) {
        if (opacity < 0.004 || scale < 0.01) {
            return;
        }
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        // Java2D snaps an unscaled image that is nearly on a whole pixel, which shows as a judder.
        place.scale(scale * 1.0005, scale);
        place.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
        Composite before = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) Ease.unit(opacity)));
        graphics.drawImage(image, place, null);
        graphics.setComposite(before);
    }
}
