package dev.bowerbird.studio.own;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.audience.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The text of a script or of a list of topics, in whatever encoding it was saved. */
public final class TypedText {
    /** It fits the body of a request. */
    public static final int MOST_BYTES = 60_000;

    private TypedText() {}

    /** Blocks. */
    public static String of(Path file, String name) throws IOException {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new BadInputException("%s is not a file that can be read. Check the path.".formatted(name));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return of(in, name);
        }
    }

    /** Blocks. */
    public static String of(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new BadInputException("%s is over the limit of %d KB. Save it as plain text, or split it."
                    .formatted(name, MOST_BYTES / 1000));
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 5), StandardCharsets.ISO_8859_1);
        if (start.matches("(?s)PK\\x03\\x04.*|%PDF.*|\\{\\\\rtf")) {
            throw notText(name);
        }
        try {
            return Table.text(new Download(null, "", bytes));
        } catch (BadInputException garbled) {
            throw notText(name);
        }
    }

    private static BadInputException notText(String name) {
        return new BadInputException(
                "%s is not plain text. Save it as text, Markdown or CSV, in UTF-8.".formatted(name));
    }
}
