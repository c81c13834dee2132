package dev.bowerbird.operations.pruning;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Finds hashes in raw bytes, so that no kind of record, present or future, has to declare which media it uses. */
final class Mentions {
    static final int DIGITS = 64;

    private Mentions() {}

    static void in(ByteBuffer bytes, Consumer<String> found) {
        int run = 0;
        for (int at = bytes.position(); at <= bytes.limit(); at++) {
            if (at < bytes.limit() && isHexDigit(bytes.get(at))) {
                run++;
            } else {
                if (run >= DIGITS) {
                    byte[] hash = new byte[DIGITS];
                    bytes.get(at - DIGITS, hash);
                    found.accept(new String(hash, StandardCharsets.US_ASCII));
                }
                run = 0;
            }
        }
    }

    private static boolean isHexDigit(byte letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
    }
}
