package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Tools;
import dev.bowerbird.library.MediaFile;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Looks at a downloaded file itself, since what a collection says of it may be wrong. Blocks. */
final class Inspection {
    static final int LEAST_SHORT_SIDE = 540;
    private static final int LEAST_LONG_SIDE = 900;
    private static final int MOST_STRETCH = 3;
    private static final long MOST_PIXELS = 60_000_000;
    private static final int THINNING = 16;
    private static final Duration LIMIT = Duration.ofSeconds(30);

    /** By ffprobe's name for the container. None of them can name other files or addresses. */
    private static final Map<String, String> SOUND = Map.of("mp3", "mp3", "ogg", "ogg", "flac", "flac", "wav", "wav");

    private final Tools tools;

    Inspection(Tools tools) {
        this.tools = tools;
    }

    /** A size of 0 is unknown. */
    static boolean mayBeLargeEnough(int width, int height) {
        return width == 0 || height == 0 || isLargeEnough(width, height);
    }

    private static boolean isLargeEnough(int width, int height) {
        int shorter = Math.min(width, height);
        int longer = Math.max(width, height);
        return shorter >= LEAST_SHORT_SIDE && longer >= LEAST_LONG_SIDE && longer <= MOST_STRETCH * shorter;
    }

    /** The extension that the file should have. Throws {@link IOException} with the reason when it cannot be used. */
    String extension(Path file, MediaFile.Kind kind, double leastSeconds) throws IOException {
        if (Files.size(file) == 0) {
            throw new IOException("the file is empty");
        }
        return switch (kind) {
            case PHOTO -> photo(file);
            case CLIP -> clip(probe(file, "mov", "V:0", leastSeconds));
            case MUSIC -> track(probe(file, String.join(",", SOUND.keySet()), "a:0", leastSeconds));
        };
    }

    private static String photo(Path file) throws IOException {
        try (ImageInputStream input = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !reader.getFormatName().matches("(?i)jpe?g|png")) {
                throw new IOException("it is not a JPEG or PNG picture");
            }
            try {
                reader.setInput(input);
                checkSize(reader.getWidth(0), reader.getHeight(0));
                readThrough(reader);
                return reader.getFormatName().equalsIgnoreCase("png") ? "png" : "jpg";
            } catch (IIOException | EOFException | RuntimeException e) {
                throw new IOException("it is damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    /** The JPEG reader only warns of a file that breaks off. */
    private static void readThrough(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(THINNING, THINNING, 0, 0);
        reader.read(0, thinned);
        if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
            throw new IOException("it is damaged");
        }
    }

    private static void checkSize(int width, int height) throws IOException {
        if ((long) width * height > MOST_PIXELS) {
            throw new IOException("it has over %d megapixels".formatted(MOST_PIXELS / 1_000_000));
        }
        if (!isLargeEnough(width, height)) {
            throw new IOException("at %d by %d pixels it is too small or too narrow".formatted(width, height));
        }
    }

    private static String clip(JsonNode facts) throws IOException {
        checkSize(
                facts.at("/streams/0/width").asInt(),
                facts.at("/streams/0/height").asInt());
        return "mp4";
    }

    private static String track(JsonNode facts) {
        return SOUND.getOrDefault(facts.at("/format/format_name").asText(), "mp3");
    }

    private JsonNode probe(Path file, String formats, String stream, double leastSeconds) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(tools.ffprobe().orElseThrow(Tools.missing("ffprobe")).toString());
        command.addAll(List.of("-v", "error", "-of", "json", "-select_streams", stream));
        command.addAll(List.of("-show_entries", "stream=width,height,channels:format=duration,format_name"));
        command.addAll(List.of("-protocol_whitelist", "file", "-format_whitelist", formats, "-i", "file:" + file));
        Program.Result result = Program.run(LIMIT, command);
        JsonNode facts = Json.read(result.succeeded() ? result.out() : "{}", JsonNode.class);
        if (facts.path("streams").isEmpty()) {
            throw new IOException("it is damaged, or is another kind of file");
        }
        if (facts.at("/format/duration").asDouble() < leastSeconds) {
            throw new IOException("it is too short");
        }
        return facts;
    }
}
