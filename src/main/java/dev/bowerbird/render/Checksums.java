package dev.bowerbird.render;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Tells whether a file has changed. A checksum is many times quicker than a hash in a program that has just started. */
final class Checksums {

    private static final String UNREADABLE = "unreadable";

    private Checksums() {}

    static String of(Path file) {
        if (!Files.isRegularFile(file)) {
            return UNREADABLE;
        }
        try (var input = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            long bytes = input.transferTo(OutputStream.nullOutputStream());
            return bytes + ":" + input.getChecksum().getValue();
        } catch (IOException e) {
            return UNREADABLE;
        }
    }
}
