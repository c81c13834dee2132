package dev.bowerbird.render.frame;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.Consumer;

/** A transparent layer over part of the frame, painted with Java2D in design units and blended straight into YUV. */
public final class Sprite {
    private static final int EVEN_BYTES = 0x00FF00FF;

    /** The end of a row's ink is looked for in steps of so many pixels. */
    private static final int STEP = 64;

    private final Layout layout;
    private final Rectangle area;
    private final BufferedImage image;
    private final int[] pixels;
    private final int[] blank;

    /** For each pair of rows, the even positions between which all of its ink lies. */
    private final int[] inkFrom;

    private final int[] inkTo;
    private boolean surveyed = true;

    public Sprite(Layout layout, Rectangle2D designBounds) {
        this.layout = layout;
        Rectangle2D wanted = layout.toPixels(designBounds);
        // Four pixels share their colour samples, so the edges lie on even positions.
        int left = Math.clamp(2 * (long) Math.floor(wanted.getMinX() / 2), 0, layout.width() - 2);
        int top = Math.clamp(2 * (long) Math.floor(wanted.getMinY() / 2), 0, layout.height() - 2);
        int right = Math.clamp(2 * (long) Math.ceil(wanted.getMaxX() / 2), left + 2, layout.width());
        int bottom = Math.clamp(2 * (long) Math.ceil(wanted.getMaxY() / 2), top + 2, layout.height());
        area = new Rectangle(left, top, right - left, bottom - top);
        image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        blank = new int[area.width];
        inkFrom = new int[area.height / 2];
        inkTo = new int[area.height / 2];
    }

    /** Clears the layer and paints it anew. */
    public void repaint(Consumer<Graphics2D> painting) {
        clear();
        surveyed = false;
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.translate(-area.x, -area.y);
            graphics.transform(layout.designToPixels());
            painting.accept(graphics);
        } finally {
            graphics.dispose();
        }
    }

    public void blendInto(Frame frame) {
        if (!surveyed) {
            survey();
        }
        for (int y = 0; y < area.height; y += 2) {
            if (inkFrom[y / 2] < inkTo[y / 2]) {
                blendRowPair(frame, y, inkFrom[y / 2], inkTo[y / 2]);
            }
        }
    }

    private void clear() {
        if (!surveyed) {
            survey();
        }
        for (int y = 0; y < area.height; y++) {
            if (inkFrom[y / 2] < inkTo[y / 2]) {
                System.arraycopy(blank, 0, pixels, y * area.width + inkFrom[y / 2], inkTo[y / 2] - inkFrom[y / 2]);
            }
        }
    }

    /** Finds how far the ink reaches in each pair of rows, so that neither blending nor clearing looks further. */
    private void survey() {
        for (int y = 0; y < area.height; y += 2) {
            inkFrom[y / 2] = nextInk(y, 0, area.width);
            int end = area.width;
            while (end > inkFrom[y / 2] && nextInk(y, Math.max(0, end - STEP), end) == end) {
                end = Math.max(0, end - STEP);
            }
            inkTo[y / 2] = end;
        }
        surveyed = true;
    }

    /** The first even position from which either row of a pair has ink, or the end. */
    private int nextInk(int y, int from, int end) {
        int first = end;
        for (int row = y * area.width; row < (y + 2) * area.width; row += area.width) {
            int gap = Arrays.mismatch(pixels, row + from, row + first, blank, from, first);
            first = gap < 0 ? first : from + gap;
        }
        return first & ~1;
    }

    private void blendRowPair(Frame frame, int y, int from, int to) {
        int upper = y * area.width;
        int lower = upper + area.width;
        int x = from;
        while (x < to) {
            int colour = pixels[upper + x];
            int end = x;
            while (end < to && isFlat(upper + end, lower + end, colour)) {
                end += 2;
            }
            if (end == x) {
                blendSquare(frame, x, y);
                end += 2;
            } else if (colour != 0) {
                blendFlat(frame, x, end, y, colour);
            }
            x = end;
        }
    }

    private boolean isFlat(int upper, int lower, int colour) {
        return ((pixels[upper] ^ colour)
                        | (pixels[upper + 1] ^ colour)
                        | (pixels[lower] ^ colour)
                        | (pixels[lower + 1] ^ colour))
                == 0;
    }

    /** Most ink is one colour over many pixels, which is then converted once. */
    private void blendFlat(Frame frame, int from, int to, int y, int argb) {
        int stride = layout.width();
        int luma = (area.y + y) * stride + area.x + from;
        int colour = (area.y + y) / 2 * (stride / 2) + (area.x + from) / 2;
        int length = to - from;
        blendRun(frame.plane(0).samples(), luma, length, Bt709.BLACK, Bt709.luma(argb), argb);
        blendRun(frame.plane(0).samples(), luma + stride, length, Bt709.BLACK, Bt709.luma(argb), argb);
        blendRun(frame.plane(1).samples(), colour, length / 2, Bt709.NEUTRAL, Bt709.blueness(argb), argb);
        blendRun(frame.plane(2).samples(), colour, length / 2, Bt709.NEUTRAL, Bt709.redness(argb), argb);
    }

    private static void blendRun(byte[] samples, int from, int length, int zero, int premultiplied, int argb) {
        if (argb >>> 24 == 255) {
            Arrays.fill(samples, from, from + length, (byte) (zero + premultiplied));
            return;
        }
        for (int index = from; index < from + length; index++) {
            blend(samples, index, zero, premultiplied, argb);
        }
    }

    /** Four pixels that share their colour samples. */
    private void blendSquare(Frame frame, int x, int y) {
        int a = pixels[y * area.width + x];
        int b = pixels[y * area.width + x + 1];
        int c = pixels[(y + 1) * area.width + x];
        int d = pixels[(y + 1) * area.width + x + 1];
        int stride = layout.width();
        byte[] luma = frame.plane(0).samples();
        int upper = (area.y + y) * stride + area.x + x;
        blend(luma, upper, Bt709.BLACK, Bt709.luma(a), a);
        blend(luma, upper + 1, Bt709.BLACK, Bt709.luma(b), b);
        blend(luma, upper + stride, Bt709.BLACK, Bt709.luma(c), c);
        blend(luma, upper + stride + 1, Bt709.BLACK, Bt709.luma(d), d);
        int mean = meanOfEvenBytes(a, b, c, d) | meanOfEvenBytes(a >> 8, b >> 8, c >> 8, d >> 8) << 8;
        int colour = (area.y + y) / 2 * (stride / 2) + (area.x + x) / 2;
        blend(frame.plane(1).samples(), colour, Bt709.NEUTRAL, Bt709.blueness(mean), mean);
        blend(frame.plane(2).samples(), colour, Bt709.NEUTRAL, Bt709.redness(mean), mean);
    }

    private static int meanOfEvenBytes(int a, int b, int c, int d) {
        int sum = (a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES);
        return (sum + 0x00020002) >> 2 & EVEN_BYTES;
    }

    /** The conversion is linear around {@code zero}, so premultiplied colour can be converted first and added after. */
    private static void blend(byte[] samples, int index, int zero, int premultiplied, int argb) {
        int showing = (255 - (argb >>> 24)) * 257;
        int behind = (((samples[index] & 0xFF) - zero) * showing + (1 << 15)) >> 16;
        samples[index] = (byte) Math.min(255, Math.max(0, zero + premultiplied + behind));
    }
}
