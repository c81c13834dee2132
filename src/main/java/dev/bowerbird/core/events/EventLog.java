package dev.bowerbird.core.events;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.logging.Logger;

/** The one bus for the studio's and the agents' events. It is a log in the database, so every process sees all of them. */
@Singleton
public class EventLog {

    private static final Logger LOG = Logger.getLogger(EventLog.class);
    private static final int PAGE = 200;
    private static final Duration POLL = Duration.ofMillis(400);

    private final Clock clock;

    public EventLog(Clock clock) {
        this.clock = clock;
    }

    /** Never fails: what an event tells of has happened, whether or not it can be told. */
    public Uni<Void> publish(Happening what) {
        return append(what)
                .onFailure()
                .invoke(failure -> LOG.debugf(failure, "The event %s was not logged.", what.kind()))
                .onFailure()
                .recoverWithNull();
    }

    /** Zero when the log is empty. */
    public Uni<Long> lastId() {
        return collection()
                .find(new FindOptions().sort(Sorts.descending("_id")).limit(1))
                .toUni()
                .map(last -> last == null ? 0 : last.number);
    }

    /** Oldest first. */
    public Uni<List<LoggedEvent>> after(long id, int most) {
        return collection()
                .find(
                        Filters.gt("_id", id),
                        new FindOptions().sort(Sorts.ascending("_id")).limit(most))
                .map(EventEntity::toEvent)
                .collect()
                .asList();
    }

    /** Every event after that one, and then each new one, without end. */
    public Multi<LoggedEvent> follow(long id) {
        return Multi.createBy()
                .repeating()
                .uni(() -> new AtomicLong(id), this::nextPage)
                .indefinitely()
                .onItem()
                .disjoint();
    }

    private Uni<List<LoggedEvent>> nextPage(AtomicLong seen) {
        return after(seen.get(), PAGE).chain(page -> {
            if (page.isEmpty()) {
                return Uni.createFrom().item(page).onItem().delayIt().by(POLL);
            }
            seen.set(page.getLast().id());
            return Uni.createFrom().item(page);
        });
    }

    /** A counter would let a later number be stored first, and a reader would then pass over the earlier one. */
    private Uni<Void> append(Happening what) {
        return Uni.createFrom()
                .deferred(this::lastId)
                .chain(last -> collection().insertOne(EventEntity.of(new LoggedEvent(last + 1, clock.instant(), what))))
                .onFailure(WriteFailures::duplicateKey)
                .retry()
                .indefinitely()
                .replaceWithVoid();
    }

    private static ReactiveMongoCollection<EventEntity> collection() {
        return FencedCollection.of(EventEntity.mongoCollection());
    }
}
