package dev.bowerbird.providers;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a process made of its {@link Allowance}: how much counts toward the cap, and its ledger without the replies. */
@RegisterForReflection
public record Statement(long requests, long tokens, long costMicros, List<Line> lines) {

    /** One request. Null is unknown. */
    @RegisterForReflection
    public record Line(
            String step,
            String role,
            boolean repair,
            String provider,
            String model,
            Instant at,
            String outcome,
            @Nullable Long inputTokens,
            @Nullable Long outputTokens,
            @Nullable Long costMicros) {

        static Line of(RequestEntity row) {
            return new Line(
                    row.step,
                    row.role,
                    row.repair,
                    row.provider,
                    row.model,
                    row.at,
                    row.outcome,
                    row.inputTokens,
                    row.outputTokens,
                    row.costMicros);
        }

        RequestEntity charged(String channel, String account, LocalDate day) {
            RequestEntity row = new RequestEntity();
            row.channel = channel;
            row.account = account;
            row.day = day.toString();
            row.step = step;
            row.role = role;
            row.repair = repair;
            row.provider = provider;
            row.model = model;
            row.at = at;
            row.outcome = outcome;
            row.inputTokens = inputTokens;
            row.outputTokens = outputTokens;
            row.costMicros = costMicros;
            return row;
        }
    }

    public static final Statement NOTHING = new Statement(0, 0, 0, List.of());
}
