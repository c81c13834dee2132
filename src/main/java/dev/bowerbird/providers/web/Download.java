package dev.bowerbird.providers.web;

import dev.bowerbird.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a page or a file.
 *
 * @param address where they came from after any redirects; null for a file
 * @param contentType the header as it was sent, or empty
 */
@SuppressWarnings("ArrayRecordComponent") // Downloads are large, and never compared.
public record Download(@Nullable URI address, String contentType, byte[] bytes) {
    private static final int MOST_PARTS = 500_000;
    private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([a-z0-9][\\w.:-]*)");

    /** Blocks. The message of a {@link BadInputException} follows the file's name. */
    public static Download of(Path file, int mostMegabytes) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("it is a folder. Name a file inside it.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new Download(null, "", readAtMost(in, mostMegabytes));
        } catch (NoSuchFileException e) {
            throw new BadInputException("there is no such file. Check the path, or begin an address with https://.", e);
        } catch (IOException e) {
            throw new BadInputException("it cannot be opened. Check that you may read it.", e);
        }
    }

    /** In lower case and without parameters, such as "text/html". */
    public String mediaType() {
        return contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    /** The encoding that the server declared. */
    public Optional<Charset> charset() {
        return CHARSET.matcher(contentType)
                .results()
                .map(found -> found.group(1))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .findFirst();
    }

    /** Refuses a file of too many tiny parts, which would take far more memory to parse than its size suggests. */
    public void limitParts(char mark, String parts) {
        if (IntStream.range(0, bytes.length)
                        .filter(index -> bytes[index] == mark)
                        .count()
                > MOST_PARTS) {
            throw new BadInputException("it has over %d %s. Use a smaller one.".formatted(MOST_PARTS, parts));
        }
    }

    static byte[] readAtMost(InputStream in, int megabytes) throws IOException {
        byte[] bytes = in.readNBytes(megabytes * 1_000_000);
        if (in.read() >= 0) {
            throw tooLarge(megabytes);
        }
        return bytes;
    }

    static BadInputException tooLarge(int megabytes) {
        return new BadInputException("it is over the limit of %d MB. Use a smaller one.".formatted(megabytes));
    }
}
