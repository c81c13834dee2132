package dev.bowerbird.director.schedules;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Schedules in the database. There are few, so they need no index. */
final class ScheduleStore {

    private ScheduleStore() {}

    /** By agent and name. */
    static Uni<List<CronSchedule>> all() {
        return collection()
                .find(new FindOptions().sort(Sorts.ascending("_id")))
                .map(CronScheduleEntity::toSchedule)
                .collect()
                .asList();
    }

    static Uni<Optional<CronSchedule>> find(String agent, String name) {
        return entity(agent, name).map(found -> Optional.ofNullable(found).map(CronScheduleEntity::toSchedule));
    }

    static Uni<CronSchedule> add(CronSchedule schedule) {
        return collection()
                .insertOne(CronScheduleEntity.of(schedule, 1))
                .onFailure(WriteFailures::duplicateKey)
                .transform(_ -> new RefusedException(
                        "There is a schedule \"%s\" already. Change that one, or choose another name."
                                .formatted(schedule.name())))
                .replaceWith(schedule);
    }

    /** Applies the change again if someone else wrote first. Empty when the schedule is gone, or the change gives nothing. */
    static Uni<Optional<CronSchedule>> change(
            String agent, String name, Function<CronSchedule, Optional<CronSchedule>> change) {
        return entity(agent, name).chain(seen -> {
            Optional<CronSchedule> next = seen == null ? Optional.empty() : change.apply(seen.toSchedule());
            if (seen == null || next.isEmpty()) {
                return Uni.createFrom().item(next);
            }
            return collection()
                    .replaceOne(
                            and(eq("_id", seen.id), eq("version", seen.version)),
                            CronScheduleEntity.of(next.get(), seen.version + 1))
                    .chain(result ->
                            result.getMatchedCount() == 1 ? Uni.createFrom().item(next) : change(agent, name, change));
        });
    }

    static Uni<Boolean> remove(String agent, String name) {
        return collection()
                .deleteOne(eq("_id", CronScheduleEntity.idOf(agent, name)))
                .map(result -> result.getDeletedCount() == 1);
    }

    private static Uni<CronScheduleEntity> entity(String agent, String name) {
        return collection()
                .find(eq("_id", CronScheduleEntity.idOf(agent, name)))
                .toUni();
    }

    private static ReactiveMongoCollection<CronScheduleEntity> collection() {
        return FencedCollection.of(CronScheduleEntity.mongoCollection());
    }
}
