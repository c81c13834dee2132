package dev.bowerbird.providers;

import dev.bowerbird.core.Excerpts;
import java.nio.charset.StandardCharsets;

/** Counts tokens without the model's own tokenizer, which a server does not lend. */
public final class Tokens {

    /** What is assumed of a server that does not name its context. */
    public static final int USUAL_CONTEXT = 8192;

    /** English prose runs at about four bytes a token, and Chinese at three. */
    private static final int BYTES_PER_TOKEN = 3;

    private Tokens() {}

    /** Errs on the high side. Many tokenizers spend a whole token on each digit. */
    public static int in(String text) {
        int digits = (int) text.chars()
                .filter(character -> character >= '0' && character <= '9')
                .count();
        return digits + Math.ceilDiv(text.getBytes(StandardCharsets.UTF_8).length - digits, BYTES_PER_TOKEN);
    }

    /** The start of a text, within that many tokens. A cut is marked. */
    public static String head(String text, int most) {
        String head = Excerpts.head(text, Math.max(0, most) * BYTES_PER_TOKEN);
        for (int tokens = in(head); tokens > most && !head.isEmpty(); tokens = in(head)) {
            head = Excerpts.head(head, (int) ((long) head.length() * Math.max(0, most) / tokens));
        }
        return head;
    }
}
