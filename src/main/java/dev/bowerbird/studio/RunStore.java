package dev.bowerbird.studio;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gt;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.lte;
import static com.mongodb.client.model.Filters.nor;

import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.lease.Lease;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bson.conversions.Bson;

/** Runs in the database. */
@Singleton
class RunStore {
    private static final String REQUESTED = "body.requestedAt";

    private final EventLog events;

    RunStore(EventLog events) {
        this.events = events;
    }

    Uni<Run> insert(Run run) {
        return collection().insertOne(RunEntity.of(run)).replaceWith(run);
    }

    /** A run that is over stays as it ended, and one that a later holder has taken up stays theirs. */
    Uni<Run> update(Run run, Lease lease) {
        RunEntity entity = RunEntity.of(run);
        entity.fence = lease.fence();
        return collection()
                .findOneAndReplace(and(eq("_id", run.id()), eq("over", false), nor(gt("fence", lease.fence()))), entity)
                .invoke(before -> {
                    if (before != null && before.toRun().state() != run.state()) {
                        events.post(told(run));
                    }
                })
                .replaceWith(run);
    }

    Uni<Optional<Run>> find(String id) {
        return list(eq("_id", id)).map(runs -> runs.stream().findFirst());
    }

    /** Oldest first. */
    Uni<List<Run>> of(String channel, LocalDate date) {
        return list(and(eq("channel", channel), eq("body.request.date", date.toString())))
                .map(runs -> runs.stream()
                        .sorted(Comparator.comparing(Run::requestedAt))
                        .toList());
    }

    Uni<List<Run>> unfinished() {
        return list(eq("over", false));
    }

    /** Oldest first. */
    Uni<List<Run>> unfinished(String channel) {
        return list(and(eq("channel", channel), eq("over", false)))
                .map(runs -> runs.stream()
                        .sorted(Comparator.comparing(Run::requestedAt))
                        .toList());
    }

    /** Newest first. */
    Uni<Page<Run>> page(String channel, Paging paging) {
        FindOptions newestFirst =
                new FindOptions().sort(Sorts.descending(REQUESTED, "_id")).limit(paging.limit() + 1);
        return beyond(eq("channel", channel), paging)
                .chain(filter -> collection()
                        .find(filter, newestFirst)
                        .map(RunEntity::toRun)
                        .collect()
                        .asList())
                .map(found -> Page.of(found, paging.limit(), Run::id));
    }

    private static Happening told(Run run) {
        String cycle = "The cycle for " + run.request().date();
        Happening what = switch (run.state()) {
            case RUNNING -> Happening.of("cycle.began", Importance.ROUTINE, cycle + " has begun.");
            case WAITING -> Happening.of("cycle.postponed", Importance.NOTABLE, cycle + " waits out an outage.");
            case FINISHED -> Happening.of("cycle.finished", Importance.NOTABLE, cycle + " has finished.");
            case FAILED -> Happening.of("cycle.failed", Importance.URGENT, cycle + " has failed.");
        };
        return what.about(run.id()).in(run.request().channel()).detailed(Objects.requireNonNullElse(run.error(), ""));
    }

    private Uni<Bson> beyond(Bson filter, Paging paging) {
        String after = paging.after();
        return after == null
                ? Uni.createFrom().item(filter)
                : find(after)
                        .map(found -> found.orElseThrow(paging::badCursor)
                                .requestedAt()
                                .toString())
                        .map(time ->
                                and(filter, lte(REQUESTED, time), nor(and(eq(REQUESTED, time), gte("_id", after)))));
    }

    private static Uni<List<Run>> list(Bson filter) {
        return collection().find(filter).map(RunEntity::toRun).collect().asList();
    }

    private static ReactiveMongoCollection<RunEntity> collection() {
        return FencedCollection.of(RunEntity.mongoCollection());
    }
}
