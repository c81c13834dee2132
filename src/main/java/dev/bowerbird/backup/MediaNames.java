package dev.bowerbird.backup;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares the media that a backup's database names with the media that the backup holds. */
final class MediaNames implements Closeable {
    private static final int HASH_DIGITS = 64;
    private static final Pattern STORED = Pattern.compile("data/media/([0-9a-f]{64})\\..*");

    private final NameSet named = new NameSet();
    private final NameSet held = new NameSet();

    MediaNames() throws IOException {}

    /** A stored name is a hash and an extension. It is looked for in the bytes, so that no field can be forgotten. */
    void namedIn(byte[] document) throws IOException {
        int digits = 0;
        for (int index = 0; index < document.length; index++) {
            byte next = document[index];
            if (next == '.' && digits == HASH_DIGITS) {
                named.add(new String(document, index - digits, digits, StandardCharsets.US_ASCII));
            }
            digits = HexFormat.isHexDigit(next) ? digits + 1 : 0;
        }
    }

    void held(String path) throws IOException {
        Matcher name = STORED.matcher(path);
        if (name.matches()) {
            held.add(name.group(1));
        }
    }

    /** 0 when all that is named is held. */
    long fingerprintOfAbsent() throws IOException {
        return named.fingerprintWithout(held);
    }

    @Override
    public void close() throws IOException {
        try (named) {
            held.close();
        }
    }
}
