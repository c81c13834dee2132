package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** A brand's logo, without the clear margins that its file may have. */
public final class Logo {
    private static final long MOST_PIXELS = 40_000_000;

    /** A larger file is thinned as it is read. */
    private static final int DECODED_SIDE = 1600;

    private static final int FAINTEST_INK = 8;

    /** A see-through logo whose ink is darker than this would be lost on a backdrop, so it is laid on paper. */
    private static final int DARK_INK = 56;

    private static final Color PAPER = new Color(0xF2F0EB);
    private static final double PAPER_MARGIN = 10;
    private static final double CORNER = 22;

    private final BufferedImage image;
    private final boolean onPaper;

    private Logo(BufferedImage image, boolean onPaper) {
        this.image = image;
        this.onPaper = onPaper;
    }

    /** Throws {@link IOException}, with a reason that is fit to show, when the file cannot be used. */
    public static Logo read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF, TIFF or BMP picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input);
                return trimmed(decode(reader));
            } catch (IIOException | RuntimeException e) {
                throw new IOException("it is damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    /** As large as fits the room, which is in design units, and against its outer side. */
    public Sprite placed(Layout layout, Rectangle2D room) {
        double margin = onPaper ? PAPER_MARGIN : 0;
        double scale = Math.min(
                (room.getWidth() - 2 * margin) / image.getWidth(), (room.getHeight() - 2 * margin) / image.getHeight());
        double width = image.getWidth() * scale + 2 * margin;
        double height = image.getHeight() * scale + 2 * margin;
        double left = room.getCenterX() < Layout.DESIGN_WIDTH / 2.0 ? room.getMinX() : room.getMaxX() - width;
        double top = room.getCenterY() - height / 2;
        BufferedImage small = halvedTowards(image.getWidth() * scale * layout.scale());
        Sprite sprite = new Sprite(layout, room);
        sprite.repaint(graphics -> {
            if (onPaper) {
                graphics.setColor(PAPER);
                graphics.fill(new RoundRectangle2D.Double(left, top, width, height, CORNER, CORNER));
            }
            graphics.translate(left + margin, top + margin);
            graphics.scale((width - 2 * margin) / small.getWidth(), (height - 2 * margin) / small.getHeight());
            graphics.drawImage(small, 0, 0, null);
        });
        return sprite;
    }

    private static BufferedImage decode(ImageReader reader) throws IOException {
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MOST_PIXELS) {
            throw new IOException(
                    "it has %d megapixels, and the limit is %d".formatted(pixels / 1_000_000, MOST_PIXELS / 1_000_000));
        }
        int step = Math.ceilDiv(Math.max(reader.getWidth(0), reader.getHeight(0)), DECODED_SIDE);
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        return reader.read(0, thinned);
    }

    private static Logo trimmed(BufferedImage decoded) throws IOException {
        int width = decoded.getWidth();
        BufferedImage image = new BufferedImage(width, decoded.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
        PixelRows rows = new PixelRows(decoded);
        Rectangle inked = new Rectangle(0, 0, -1, -1);
        long ink = 0;
        long luma = 0;
        for (int y = 0; y < decoded.getHeight(); y++) {
            int[] row = rows.read(y);
            image.setRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                int opacity = row[x] >>> 24;
                if (opacity >= FAINTEST_INK) {
                    inked.add(x, y);
                    ink += opacity;
                    luma += (long) opacity * Bt709.luma(row[x]);
                }
            }
        }
        if (ink == 0) {
            throw new IOException("it is wholly transparent");
        }
        return new Logo(image.getSubimage(inked.x, inked.y, inked.width + 1, inked.height + 1), luma / ink < DARK_INK);
    }

    /** Java2D blends only neighbouring pixels, so shrinking in one step would lose thin lines. */
    private BufferedImage halvedTowards(double width) {
        BufferedImage current = image;
        while (current.getWidth() > 2 * Math.max(1, width)) {
            BufferedImage half = new BufferedImage(
                    Math.ceilDiv(current.getWidth(), 2),
                    Math.ceilDiv(current.getHeight(), 2),
                    BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D graphics = half.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.drawImage(current, 0, 0, half.getWidth(), half.getHeight(), null);
            graphics.dispose();
            current = half;
        }
        return current;
    }
}
