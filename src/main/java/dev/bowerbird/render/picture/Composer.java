package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plane;
import dev.bowerbird.render.frame.Plate;
import dev.bowerbird.render.frame.Resampler;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Lays a framed picture and its surround out as one image in the frame's shape. */
final class Composer {
    /** Samples of a plate for each pixel of the frame; see {@link Plate}. */
    private static final double OVERSAMPLING = 1.3;

    /** The share of a picture's shorter side over which it melts into a plain ground. */
    private static final double FEATHER = 0.04;

    private final Layout layout;
    private final Color glow;

    Composer(Layout layout, Color glow) {
        this.layout = layout;
        this.glow = glow;
    }

    Plate plate(Picture picture, Framing framing, Subject subject, Supplier<BufferedImage> space) {
        List<Integer> ground = subject.border();
        Frame plate = new Frame(even(layout.width() * OVERSAMPLING), even(layout.height() * OVERSAMPLING));
        switch (framing.surround()) {
            case NOTHING -> {}
            case BLUR -> fill(plate, Surrounds.blurred(picture, layout));
            case GROUND -> {
                for (int index = 0; index < ground.size(); index++) {
                    Arrays.fill(plate.plane(index).samples(), ground.get(index).byteValue());
                }
            }
        }
        for (int index = 0; index < plate.planes().size(); index++) {
            lay(picture.plane(index), framing, plate.plane(index));
        }
        if (framing.surround() == Framing.Surround.GROUND) {
            if (subject.floatsInTheDark()) {
                Surrounds.addAround(plate, discIn(framing, picture, subject), Picture.of(space.get(), 1));
            } else {
                Surrounds.addGlow(plate, layout, glow);
            }
        }
        return new Plate(plate);
    }

    /** In shares of the frame's width and height. */
    private Rectangle2D discIn(Framing framing, Picture picture, Subject subject) {
        double scale = framing.place().getWidth() / picture.width();
        Rectangle2D box = subject.box();
        return new Rectangle2D.Double(
                (framing.place().getX() + box.getX() * scale) / layout.width(),
                (framing.place().getY() + box.getY() * scale) / layout.height(),
                box.getWidth() * scale / layout.width(),
                box.getHeight() * scale / layout.height());
    }

    static void fill(Frame frame, Picture picture) {
        for (int index = 0; index < frame.planes().size(); index++) {
            Plane plane = frame.plane(index);
            plane.paste(
                    Resampler.resize(picture.plane(index), picture.bounds(), plane.width(), plane.height(), 1), 0, 0);
        }
    }

    static int even(double value) {
        return 2 * (int) Math.round(value / 2);
    }

    private void lay(Plane source, Framing framing, Plane target) {
        double scaleX = target.width() / (double) layout.width();
        double scaleY = target.height() / (double) layout.height();
        Rectangle2D place = new Rectangle2D.Double(
                framing.place().getX() * scaleX,
                framing.place().getY() * scaleY,
                framing.place().getWidth() * scaleX,
                framing.place().getHeight() * scaleY);
        Rectangle seen = place.getBounds().intersection(new Rectangle(target.width(), target.height()));
        Rectangle2D part = new Rectangle2D.Double(
                (seen.x - place.getX()) / place.getWidth() * source.width(),
                (seen.y - place.getY()) / place.getHeight() * source.height(),
                seen.width / place.getWidth() * source.width(),
                seen.height / place.getHeight() * source.height());
        Plane resized = Resampler.resize(source, part, seen.width, seen.height, OVERSAMPLING / Camera.ZOOM);
        if (framing.surround() == Framing.Surround.GROUND) {
            feather(resized, seen, place, target.get(0, 0));
        }
        target.paste(resized, seen.x, seen.y);
    }

    private static void feather(Plane picture, Rectangle seen, Rectangle2D place, int ground) {
        double reach = FEATHER * Math.min(place.getWidth(), place.getHeight());
        int[] across = opacities(seen.x - place.getX(), seen.width, place.getWidth(), reach);
        int[] down = opacities(seen.y - place.getY(), seen.height, place.getHeight(), reach);
        for (int y = 0; y < down.length; y++) {
            for (int x = 0; x < across.length; x++) {
                int opacity = Math.min(across[x], down[y]);
                picture.set(x, y, (picture.get(x, y) * opacity + ground * (256 - opacity) + 128) >> 8);
            }
        }
    }

    private static int[] opacities(double from, int count, double length, double reach) {
        int[] opacities = new int[count];
        for (int i = 0; i < count; i++) {
            double inside = Math.min(from + i, length - from - i);
            opacities[i] = (int) (256 * Surrounds.smoothStep(Math.clamp(inside / reach, 0, 1)));
        }
        return opacities;
    }
}
