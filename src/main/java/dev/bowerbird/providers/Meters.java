package dev.bowerbird.providers;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** One provider's counters. */
record Meters(MeterRegistry registry, String family, String provider) {
    /** They begin at zero, or a rate would miss the first of its kind. */
    Meters {
        for (String name : List.of("breaker.openings", "unpriced")) {
            registry.counter("bowerbird." + family + "." + name, "provider", provider)
                    .increment(0);
        }
    }

    /** From sending to the answer or the failure. */
    <T> Uni<T> timed(Uni<T> request) {
        return Uni.createFrom().deferred(() -> {
            Timer.Sample sent = Timer.start(registry);
            return request.onTermination()
                    .invoke(() -> sent.stop(registry.timer("bowerbird." + family + ".latency", "provider", provider)));
        });
    }

    void count(Entry entry) {
        String role = entry.purpose().role();
        add("requests", 1, "role", role, "outcome", entry.outcome().label());
        if (entry.purpose().repair()) {
            add("repairs", 1, "role", role);
        }
        Bill bill = entry.bill();
        if (bill.inputTokens() != null && bill.outputTokens() != null) {
            add("tokens", bill.inputTokens().doubleValue(), "kind", "input");
            add("tokens", bill.outputTokens().doubleValue(), "kind", "output");
        }
        if (bill.costMicros() != null) {
            add("dollars", bill.costMicros().doubleValue() / Usage.MICROS_PER_DOLLAR);
        } else {
            add("unpriced", 1);
        }
    }

    /** For a request that is not in the ledger. */
    void countFree(Outcome outcome) {
        add("requests", 1, "role", "free", "outcome", outcome.label());
    }

    void breakerOpened() {
        add("breaker.openings", 1);
    }

    private void add(String name, double amount, String... tags) {
        registry.counter("bowerbird." + family + "." + name, Tags.of(tags).and("provider", provider))
                .increment(amount);
    }
}
