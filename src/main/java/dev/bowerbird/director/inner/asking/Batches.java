package dev.bowerbird.director.inner.asking;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.providers.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Parts what a model must read into requests that fit its context. */
public final class Batches {
    /** A longer request is read worse, however large the context. */
    private static final int MOST_TOKENS = 24_000;

    private static final int LEAST_TOKENS = 300;

    private Batches() {}

    /** The tokens for data, when instructions, the reply and a repair take {@code reserved}. */
    public static int room(int contextTokens, int reserved) {
        return Math.clamp(contextTokens - reserved, LEAST_TOKENS, MOST_TOKENS);
    }

    /** In order. A record that is larger than the room has a batch of its own. */
    public static <T> List<List<T>> of(List<T> records, int room) {
        List<List<T>> batches = new ArrayList<>();
        int left = 0;
        for (T each : records) {
            int size = tokensIn(each);
            if (batches.isEmpty() || size > left) {
                batches.add(new ArrayList<>());
                left = room;
            }
            batches.getLast().add(each);
            left -= size;
        }
        return batches;
    }

    /** The first batch, or nothing. */
    public static <T> List<T> first(List<T> records, int room) {
        return of(records, room).stream().findFirst().orElse(List.of());
    }

    private static int tokensIn(Object data) {
        JsonNode sent = Json.mapper().valueToTree(data);
        return Tokens.in(sent.toString()) + 1;
    }
}
