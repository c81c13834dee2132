package dev.bowerbird.render.model;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture that is wrapped round a mesh, kept at halving sizes so that it does not sparkle from afar. */
final class Texture {
    static final Texture WHITE = new Texture(new Level(1, 1, new int[] {0xFFFFFF}));

    private static final int LONGEST_SIDE_READ = 8192;
    private static final int LONGEST_SIDE_KEPT = 2048;

    @SuppressWarnings("ArrayRecordComponent")
    record Level(int width, int height, int[] pixels) {
        /** Between the four nearest pixels. The texture repeats. */
        int at(float u, float v) {
            int x = (int) ((u - (float) Math.floor(u)) * width * 256) + width * 256 - 128;
            int y = (int) ((v - (float) Math.floor(v)) * height * 256) + height * 256 - 128;
            int left = (x >> 8) % width;
            int right = left + 1 == width ? 0 : left + 1;
            int upper = (y >> 8) % height * width;
            int lower = upper + width == pixels.length ? 0 : upper + width;
            return mix(
                    mix(pixels[upper + left], pixels[upper + right], x & 255),
                    mix(pixels[lower + left], pixels[lower + right], x & 255),
                    y & 255);
        }

        private Level halved() {
            var half = new Level(
                    Math.max(1, width / 2),
                    Math.max(1, height / 2),
                    new int[Math.max(1, width / 2) * Math.max(1, height / 2)]);
            Arrays.setAll(
                    half.pixels,
                    index -> at(
                            (index % half.width + 0.5f) / half.width,
                            (Math.floorDiv(index, half.width) + 0.5f) / half.height));
            return half;
        }

        private static int mix(int from, int to, int share) {
            int redAndBlue = ((from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share + 0x800080) >>> 8;
            int green = ((from & 0xFF00) * (256 - share) + (to & 0xFF00) * share + 0x8000) >>> 8;
            return (redAndBlue & 0xFF00FF) | (green & 0xFF00);
        }
    }

    private final List<Level> levels = new ArrayList<>();

    private Texture(Level full) {
        levels.add(full);
        while (levels.getLast().pixels().length > 1) {
            levels.add(levels.getLast().halved());
        }
    }

    static Texture decode(byte[] file) throws IOException {
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException("a texture in it is neither PNG nor JPEG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input);
                return read(reader);
            } finally {
                reader.dispose();
            }
        }
    }

    private static Texture read(ImageReader reader) throws IOException {
        int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
        if (longest > LONGEST_SIDE_READ) {
            throw new IOException(
                    "a texture in it is %d pixels across, and the limit is %d".formatted(longest, LONGEST_SIDE_READ));
        }
        int step = Math.ceilDiv(longest, LONGEST_SIDE_KEPT);
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        BufferedImage image = reader.read(0, thinned);
        int width = image.getWidth();
        return new Texture(
                new Level(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width)));
    }

    /** The size that suits a triangle with this share of the texture under each of its pixels. */
    Level level(float shareOfAPixel) {
        float pixelsUnder = shareOfAPixel * levels.getFirst().pixels().length;
        return levels.get(Math.clamp((Math.getExponent(pixelsUnder) + 1) / 2, 0, levels.size() - 1));
    }
}
