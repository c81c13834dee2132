package dev.bowerbird.operations.pruning;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.events.EventLog;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Drops old events, and the records that expire with them. They are counted, and not weighed. */
@Singleton
class LogPruner {

    private final EventLog events;
    private final Instance<Expiring> others;
    private final Clock clock;

    LogPruner(EventLog events, Instance<Expiring> others, Clock clock) {
        this.events = events;
        this.others = others;
        this.clock = clock;
    }

    Uni<List<Heap>> prune(boolean dryRun) {
        Instant before = clock.instant().minus(Rule.EVENTS);
        return events.prune(before, Rule.MOST_EVENTS, dryRun)
                .map(count -> heap(Heap.Kind.EVENTS, count))
                .chain(first -> Joins.inTurn(
                                others.stream().toList(),
                                records -> records.dropBefore(before, dryRun).map(count -> heap(records.kind(), count)))
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()));
    }

    private static Heap heap(Heap.Kind kind, long count) {
        return new Heap(kind, Math.toIntExact(count), 0, List.of(), null);
    }
}
