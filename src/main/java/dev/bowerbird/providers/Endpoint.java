package dev.bowerbird.providers;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one provider.
 *
 * @param url the base URL, without a slash at its end
 * @param dialect how requests are worded until a model objects
 */
record Endpoint(
        String name,
        URI url,
        @Nullable Key key,
        Limits limits,
        Dialect dialect,
        Map<String, Price> prices,
        Contexts contexts) {

    /**
     * @param set by model, with "" for every other
     * @param usual for a model whose context neither the owner nor the server has named
     */
    record Contexts(Map<String, Integer> set, int usual) {
        static final Contexts UNKNOWN = new Contexts(Map.of(), Tokens.USUAL_CONTEXT);

        Optional<Integer> setFor(String model) {
            return Optional.ofNullable(set.getOrDefault(model, set.get("")));
        }
    }

    /**
     * @param timeout for one request, from the moment that it is sent
     * @param backoff the pause before the first retry; the other pauses are multiples of it
     * @param perMinute the most requests that may start in a minute
     */
    record Limits(Duration timeout, Duration backoff, int concurrency, int perMinute) {
        static final Duration BACKOFF = Duration.ofMillis(250);
        static final int ANY_PACE = Integer.MAX_VALUE;
    }

    String redact(String text) {
        return key == null ? text : key.redact(text);
    }
}
