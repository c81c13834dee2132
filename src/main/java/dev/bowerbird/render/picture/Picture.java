package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Plane;
import dev.bowerbird.render.frame.Resampler;
import dev.bowerbird.render.frame.RowAverages;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** An upright, opaque still as three planes of the same size: luma, blueness and redness. */
record Picture(List<Plane> planes) {
    /** A see-through picture whose ink is darker than this is laid on paper, and any other on black. */
    private static final int DARK_INK = 60;

    private static final int PAPER = 0xF2F0EB;

    /** So many averaged rows are left for each row of a thumbnail, which keeps it free of aliasing. */
    private static final int ROWS_A_THUMBNAIL_ROW = 2;

    static Picture blank(int width, int height) {
        return new Picture(List.of(new Plane(width, height), new Plane(width, height), new Plane(width, height)));
    }

    /** @param orientation as in EXIF, from 1 (upright) to 8 */
    static Picture of(BufferedImage image, int orientation) {
        int width = image.getWidth();
        int height = image.getHeight();
        boolean turned = orientation >= 5;
        boolean rightToLeft = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        boolean bottomUp = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        Picture picture = turned ? blank(height, width) : blank(width, height);
        PixelRows rows = new PixelRows(image);
        boolean seeThrough = image.getColorModel().hasAlpha();
        int mat = seeThrough && inkLuma(rows, height) < DARK_INK ? PAPER : 0;
        int step = turned ? height : 1;
        int[] samples = new int[width];
        for (int y = 0; y < height; y++) {
            int[] row = rows.read(y);
            if (seeThrough) {
                layOver(row, mat);
            }
            int line = bottomUp ? height - 1 - y : y;
            int first = (turned ? line : line * width) + (rightToLeft ? (width - 1) * step : 0);
            for (int index = 0; index < picture.planes.size(); index++) {
                Bt709.samples(row, index, samples);
                store(samples, picture.plane(index).samples(), first, rightToLeft ? -step : step);
            }
        }
        return picture;
    }

    int width() {
        return plane(0).width();
    }

    int height() {
        return plane(0).height();
    }

    Plane plane(int index) {
        return planes.get(index);
    }

    Rectangle2D bounds() {
        return new Rectangle2D.Double(0, 0, width(), height());
    }

    Picture resized(Rectangle2D part, int width, int height) {
        return new Picture(planes.stream()
                .map(plane -> Resampler.resize(plane, part, width, height, 1))
                .toList());
    }

    /** As {@link #resized} to a size many times smaller, a little softer and much sooner. */
    Picture thumbnail(Rectangle2D part, int width, int height) {
        int rows = Math.clamp((long) (part.getHeight() / height / ROWS_A_THUMBNAIL_ROW), 1, RowAverages.MOST_ROWS);
        if (rows == 1) {
            return resized(part, width, height);
        }
        Picture lower = new Picture(
                planes.stream().map(plane -> RowAverages.of(plane, rows)).toList());
        return lower.resized(
                new Rectangle2D.Double(part.getX(), part.getY() / rows, part.getWidth(), part.getHeight() / rows),
                width,
                height);
    }

    private static void store(int[] samples, byte[] plane, int first, int step) {
        if (step == 1) {
            storeInOrder(samples, plane, first);
            return;
        }
        for (int x = 0; x < samples.length; x++) {
            plane[first + x * step] = (byte) samples[x];
        }
    }

    /** The usual case, in which the compiler need not check each index. */
    private static void storeInOrder(int[] samples, byte[] plane, int first) {
        for (int x = 0; x < samples.length; x++) {
            plane[first + x] = (byte) samples[x];
        }
    }

    private static void layOver(int[] row, int mat) {
        for (int x = 0; x < row.length; x++) {
            if (row[x] >>> 24 != 255) {
                row[x] = over(row[x], mat);
            }
        }
    }

    private static int over(int argb, int mat) {
        int alpha = argb >>> 24;
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int mixed = ((argb >> shift & 0xFF) * alpha + (mat >> shift & 0xFF) * (255 - alpha)) / 255;
            rgb |= mixed << shift;
        }
        return rgb;
    }

    private static long inkLuma(PixelRows rows, int height) {
        long luma = 0;
        long ink = 1;
        for (int y = 0; y < height; y += 1 + height / 200) {
            for (int argb : rows.read(y)) {
                luma += (long) Bt709.luma(argb) * (argb >>> 24);
                ink += argb >>> 24;
            }
        }
        return luma / ink;
    }
}
