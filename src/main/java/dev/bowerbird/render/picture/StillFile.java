package dev.bowerbird.render.picture;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Reads JPEG, PNG, TIFF and BMP files, upright and in bounded memory. */
final class StillFile {
    static final long MAX_PIXELS = 120_000_000;

    /** A larger photo is read at a half or a third of its size, which is still more than a frame shows. */
    private static final double DECODED_PIXELS = 13_000_000;

    private StillFile() {}

    /** Empty when the file is of another kind, which ffmpeg may know. */
    static Optional<Picture> read(Path file) throws IOException {
        return read(file, Long.MAX_VALUE);
    }

    /** Also empty when it has more pixels than are wanted. */
    static Optional<Picture> read(Path file, long mostPixels) throws IOException {
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            try {
                // A GIF may move, so it is played as a clip.
                if (reader.getFormatName().equalsIgnoreCase("gif")) {
                    return Optional.empty();
                }
                reader.setInput(input);
                long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
                return pixels > mostPixels ? Optional.empty() : Optional.of(decode(reader, pixels, orientation(file)));
            } catch (IIOException | RuntimeException e) {
                throw new IOException("it is damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    static void checkSize(long pixels) throws IOException {
        if (pixels > MAX_PIXELS) {
            throw new IOException(
                    "it has %d megapixels, and the limit is %d".formatted(pixels / 1_000_000, MAX_PIXELS / 1_000_000));
        }
    }

    private static Picture decode(ImageReader reader, long pixels, int orientation) throws IOException {
        checkSize(pixels);
        int step = (int) Math.ceil(Math.sqrt(pixels / DECODED_PIXELS));
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        // The JPEG reader only warns of a file that breaks off, and paints the rest grey.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, thinned);
        if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
            throw new IOException("part of it is missing");
        }
        return Picture.of(image, orientation);
    }

    private static int orientation(Path file) {
        try {
            ExifIFD0Directory exif =
                    ImageMetadataReader.readMetadata(file.toFile()).getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer orientation = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return orientation == null || orientation > 8 ? 1 : orientation;
        } catch (ImageProcessingException | IOException unreadableMetadata) {
            return 1;
        }
    }
}
