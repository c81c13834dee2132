package dev.bowerbird.operations;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Shows the latest {@link Readings}. One that could not be taken is removed, and never stays at its last value or zero. */
@Singleton
public class Gauges {
    private record Key(String name, Tags tags) {}

    private final Readings readings;
    private final MeterRegistry metrics;
    private final Map<Key, Meter> meters = new HashMap<>();
    private volatile Map<Key, Double> values = Map.of();

    Gauges(Readings readings, MeterRegistry metrics) {
        this.readings = readings;
        this.metrics = metrics;
    }

    /** Before each scrape, so a studio that nobody watches asks nothing. Never fails. */
    public Uni<Void> refresh() {
        return readings.take().invoke(this::show).replaceWithVoid();
    }

    private synchronized void show(List<Readings.Reading> taken) {
        Map<Key, Double> latest = new HashMap<>();
        taken.forEach(reading -> latest.put(new Key("bowerbird." + reading.name(), reading.tags()), reading.value()));
        Set.copyOf(meters.keySet()).stream()
                .filter(key -> !latest.containsKey(key))
                .forEach(key -> metrics.remove(Objects.requireNonNull(meters.remove(key))));
        values = latest;
        latest.keySet().forEach(key -> meters.computeIfAbsent(key, this::register));
    }

    private Meter register(Key key) {
        return Gauge.builder(key.name(), () -> values.getOrDefault(key, Double.NaN))
                .tags(key.tags())
                .register(metrics);
    }
}
