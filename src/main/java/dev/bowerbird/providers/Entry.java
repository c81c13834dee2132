package dev.bowerbird.providers;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One request, as the ledger keeps it.
 *
 * @param detail what went wrong, if anything did
 * @param reply the JSON of an accepted reply
 */
record Entry(
        Purpose purpose,
        String provider,
        String model,
        Instant at,
        Outcome outcome,
        Bill bill,
        String detail,
        @Nullable String reply) {

    /** Who asked, and what for. */
    record Purpose(String channel, String account, String step, String role, String promptHash, boolean repair) {}
}
