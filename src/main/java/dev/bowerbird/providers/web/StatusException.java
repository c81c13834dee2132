package dev.bowerbird.providers.web;

import dev.bowerbird.core.WorkFailedException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** The server answered, but not with the page. */
public final class StatusException extends WorkFailedException {
    private final int status;
    private final String retryAfter;

    StatusException(int status, String retryAfter) {
        super("the server answered %d. %s".formatted(status, advice(status)));
        this.status = status;
        this.retryAfter = retryAfter;
    }

    public int status() {
        return status;
    }

    /** The wait that the server asked for, in seconds or as a date. */
    public Optional<Duration> retryAfter(Instant now) {
        if (retryAfter.matches("\\d{1,9}")) {
            return Optional.of(Duration.ofSeconds(Long.parseLong(retryAfter)));
        }
        try {
            Instant until = DateTimeFormatter.RFC_1123_DATE_TIME.parse(retryAfter, Instant::from);
            return Optional.of(until.isAfter(now) ? Duration.between(now, until) : Duration.ZERO);
        } catch (DateTimeException absentOrMalformed) {
            return Optional.empty();
        }
    }

    private static String advice(int status) {
        return switch (status) {
            case 401, 402, 403 -> "It wants a login or turns programs away; save it as a file instead.";
            case 404, 410 -> "Check the address.";
            default -> "Try again later.";
        };
    }
}
