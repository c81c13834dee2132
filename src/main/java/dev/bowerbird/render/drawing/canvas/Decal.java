package dev.bowerbird.render.drawing.canvas;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A part of a drawing that never changes. It is painted once for each shot, and then copied. */
public final class Decal {
    private record Copy(BufferedImage image, int x, int y) {}

    private final Rectangle bounds;
    private final Consumer<Graphics2D> painting;
    private final Map<Device, Copy> copies = new HashMap<>();

    public Decal(Rectangle bounds, Consumer<Graphics2D> painting) {
        this.bounds = bounds;
        this.painting = painting;
    }

    /** Replaces whatever is within its bounds, so it comes first. */
    public void lay(Graphics2D graphics) {
        Copy copy = copies.computeIfAbsent(Device.of(graphics), this::paint);
        Device.lay(graphics, copy.image(), copy.x(), copy.y());
    }

    /** Over what is there. That costs more than {@link #lay}, but far less than filling letters anew. */
    public void stamp(Graphics2D graphics) {
        Copy copy = copies.computeIfAbsent(Device.of(graphics), this::paint);
        Device.copy(graphics, copy.image(), copy.x(), copy.y());
    }

    private Copy paint(Device device) {
        int x = (int) Math.floor(device.x(bounds.x));
        int y = (int) Math.floor(device.y(bounds.y));
        BufferedImage image = Pixels.clear(
                (int) Math.ceil(device.x(bounds.getMaxX())) - x, (int) Math.ceil(device.y(bounds.getMaxY())) - y);
        Graphics2D graphics = Pen.on(image);
        graphics.translate(device.left() - x, device.top() - y);
        graphics.scale(device.scale(), device.scale());
        painting.accept(graphics);
        graphics.dispose();
        return new Copy(image, x, y);
    }
}
