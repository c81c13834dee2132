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

    private static final long EVERY_OTHER_BYTE = 0x0001000100010001L;
    private static final long LOW_BYTES = 0xFF * EVERY_OTHER_BYTE;

    /** From so many pixels on, a library call finds the end of a run sooner than a loop. */
    private static final int LONG_RUN = 16;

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
            if (!isFlat(upper + x, lower + x, colour)) {
                blendSquare(frame, x, y);
                x += 2;
                continue;
            }
            int end = endOfFlat(upper, lower, x, to, colour);
            if (colour != 0) {
                blendFlat(frame, x, end, y, colour);
            }
            x = end;
        }
    }

    /** The even position up to which both rows keep the colour that they have at {@code from}. */
    private int endOfFlat(int upper, int lower, int from, int to, int colour) {
        int end = from + 2;
        while (end < to && isFlat(upper + end, lower + end, colour)) {
            end += 2;
            if (end - from == LONG_RUN) {
                return nextChange(lower, end, nextChange(upper, end, to));
            }
        }
        return end;
    }

    /** The even position at which a row first differs from the pixel before {@code from}, or the end. */
    private int nextChange(int row, int from, int end) {
        int same = Arrays.mismatch(pixels, row + from - 1, row + end - 1, pixels, row + from, row + end);
        return same < 0 ? end : (from + same) & ~1;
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
        int showing = showing(argb);
        int added = added(zero, premultiplied, showing);
        int end = from + length;
        int index = from;
        for (long addedToAll = added * EVERY_OTHER_BYTE; index + Long.BYTES <= end; index += Long.BYTES) {
            long eight = (long) PackedSamples.EIGHT.get(samples, index);
            long even = (eight & LOW_BYTES) * showing + addedToAll;
            long odd = (eight >>> 8 & LOW_BYTES) * showing + addedToAll;
            PackedSamples.EIGHT.set(samples, index, (even >>> 8 & LOW_BYTES) | (odd & ~LOW_BYTES));
        }
        for (; index < end; index++) {
            samples[index] = (byte) (((samples[index] & 0xFF) * showing + added) >> 8);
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

    private static void blend(byte[] samples, int index, int zero, int premultiplied, int argb) {
        int showing = showing(argb);
        samples[index] = (byte) (((samples[index] & 0xFF) * showing + added(zero, premultiplied, showing)) >> 8);
    }

    /** How much of what lies behind is seen, in 256ths. */
    private static int showing(int argb) {
        int clear = 255 - (argb >>> 24);
        return clear + (clear >> 7);
    }

    /**
     * The conversion is linear around {@code zero}, so premultiplied colour can be converted first and added after. In
     * 256ths. Limited range leaves room at both ends, so that no sum leaves sixteen bits.
     */
    private static int added(int zero, int premultiplied, int showing) {
        return zero * (256 - showing) + (premultiplied << 8) + 128;
    }
}
