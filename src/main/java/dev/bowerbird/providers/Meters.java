package dev.bowerbird.providers;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;

/** One provider's counters. */
record Meters(MeterRegistry registry, String family, String provider) {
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
