package dev.bowerbird.render.drawing.canvas;

import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;

/**
 * How design units fall on the pixels that are being painted. Java2D copies an image to whole pixels several times as
 * fast as it scales one, so whatever is large is made at the size at which it will be seen.
 */
public record Device(double scale, double left, double top) {
    /** The graphics must not be turned or stretched. */
    public static Device of(Graphics2D graphics) {
        AffineTransform transform = graphics.getTransform();
        return new Device(transform.getScaleX(), transform.getTranslateX(), transform.getTranslateY());
    }

    public double x(double designX) {
        return left + scale * designX;
    }

    public double y(double designY) {
        return top + scale * designY;
    }

    /** Draws an image pixel for pixel, with its corner at that pixel. */
    public static void copy(Graphics2D graphics, BufferedImage image, int x, int y) {
        AffineTransform before = graphics.getTransform();
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, x, y, null);
        graphics.setTransform(before);
    }

    /** Like {@link #copy}, but replaces what is there. On a clear layer that looks the same, and is faster still. */
    public static void lay(Graphics2D graphics, BufferedImage image, int x, int y) {
        Composite before = graphics.getComposite();
        graphics.setComposite(AlphaComposite.Src);
        copy(graphics, image, x, y);
        graphics.setComposite(before);
    }
}
