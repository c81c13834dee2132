package dev.bowerbird.providers.services;

import dev.bowerbird.providers.Key;
import dev.bowerbird.providers.web.Fetcher;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one outside service. Equal values share their guards.
 *
 * @param name as the ledger, the metrics and messages call it
 * @param url the base URL, without a slash at its end
 * @param timeout for one request, from the moment that it is sent
 * @param perMinute the most requests that may start in a minute
 */
public record Service(
        String name,
        URI url,
        @Nullable Login login,
        String userAgent,
        Duration timeout,
        int concurrency,
        int perMinute) {
    private static final int LONGEST_QUOTE = 300;

    /** A key, and the header that carries it after the prefix. */
    public record Login(String header, String prefix, Key key) {}

    public static Service at(String name, URI url) {
        return new Service(name, url, null, Fetcher.USER_AGENT, Duration.ofSeconds(60), 4, Integer.MAX_VALUE);
    }

    public Service withBearer(Key key) {
        return withKey("Authorization", "Bearer ", key);
    }

    public Service withKey(String header, String prefix, Key key) {
        return new Service(name, url, new Login(header, prefix, key), userAgent, timeout, concurrency, perMinute);
    }

    public Service withUserAgent(String agent) {
        return new Service(name, url, login, agent, timeout, concurrency, perMinute);
    }

    public Service withTimeout(Duration limit) {
        return new Service(name, url, login, userAgent, limit, concurrency, perMinute);
    }

    public Service withPace(int atOnce, int inAMinute) {
        return new Service(name, url, login, userAgent, timeout, atOnce, inAMinute);
    }

    /** The service's own words, fit to store and show: one short line, without the key. */
    public String quote(String words) {
        String line = (login == null ? words : login.key().redact(words))
                .replaceAll("[\\s\\p{Cc}\\p{Cf}]+", " ")
                .strip();
        return line.codePointCount(0, line.length()) <= LONGEST_QUOTE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}
