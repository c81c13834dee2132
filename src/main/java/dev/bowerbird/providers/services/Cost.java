package dev.bowerbird.providers.services;

import org.jspecify.annotations.Nullable;

/**
 * What a paid request is expected to cost. A cost that the service reports takes its place.
 *
 * @param micros millionths of a US dollar, which are held against the daily cap
 * @param known false when the amount is only a ceiling, so that the ledger counts the request as unpriced
 */
public record Cost(long micros, boolean known) {
    public static Cost of(double dollars) {
        return new Cost(Math.round(dollars * 1e6), true);
    }

    public static Cost unknown(double mostDollars) {
        return new Cost(Math.round(mostDollars * 1e6), false);
    }

    /** The owner's price for so many units, or else an unknown cost with a ceiling for each unit. */
    public static Cost priced(@Nullable Double dollarsEach, double mostDollarsEach, double units) {
        return dollarsEach == null ? unknown(mostDollarsEach * units) : of(dollarsEach * units);
    }
}
