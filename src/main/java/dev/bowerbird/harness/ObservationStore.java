package dev.bowerbird.harness;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** Observations in the database. */
final class ObservationStore {
    private static final String ITEM = "body.origin.item";

    /** One observation before and after a write. Null stands for none. */
    record Write(@Nullable Observation before, @Nullable Observation after) {}

    private ObservationStore() {}

    static Uni<List<Observation>> of(String channel) {
        return list(eq("channel", channel));
    }

    static Uni<List<Observation>> credited(String channel) {
        return list(and(eq("channel", channel), exists(ITEM)));
    }

    static Uni<List<Observation>> ofItem(String channel, String item) {
        return list(and(eq("channel", channel), eq(ITEM, item)));
    }

    static Uni<Optional<Observation>> find(String channel, String videoId) {
        return list(eq("_id", ObservationEntity.idOf(channel, videoId)))
                .map(found -> found.stream().findFirst());
    }

    static Uni<Boolean> anyMeasured(String channel) {
        return collection()
                .find(and(eq("channel", channel), exists("body.measures.0")), new FindOptions().limit(1))
                .toUni()
                .map(Objects::nonNull);
    }

    /** Applies the change again if someone else wrote first. A change that gives nothing deletes the observation. */
    static Uni<Write> write(String channel, String videoId, UnaryOperator<Optional<Observation>> change) {
        String id = ObservationEntity.idOf(channel, videoId);
        return collection().find(eq("_id", id)).toUni().chain(stored -> {
            Optional<Observation> before = Optional.ofNullable(stored).map(ObservationEntity::toObservation);
            Optional<Observation> after = change.apply(before);
            Uni<Boolean> won = after.equals(before)
                    ? Uni.createFrom().item(true)
                    : replace(id, stored == null ? 0 : stored.version, after);
            return won.chain(done -> done
                    ? Uni.createFrom().item(new Write(before.orElse(null), after.orElse(null)))
                    : write(channel, videoId, change));
        });
    }

    private static Uni<Boolean> replace(String id, long seen, Optional<Observation> next) {
        Bson unchanged = and(eq("_id", id), eq("version", seen));
        if (next.isEmpty()) {
            return collection().deleteOne(unchanged).map(result -> result.getDeletedCount() == 1);
        }
        return collection()
                .replaceOne(
                        unchanged, ObservationEntity.of(next.get(), seen + 1), new ReplaceOptions().upsert(seen == 0))
                .map(result -> result.getMatchedCount() == 1 || result.getUpsertedId() != null)
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithItem(false);
    }

    private static Uni<List<Observation>> list(Bson filter) {
        return collection()
                .find(filter)
                .map(ObservationEntity::toObservation)
                .collect()
                .asList()
                .map(all -> all.stream()
                        .sorted(Comparator.comparing(
                                        (Observation one) -> Objects.requireNonNullElse(one.uploaded(), LocalDate.MIN))
                                .thenComparing(Observation::videoId))
                        .toList());
    }

    private static ReactiveMongoCollection<ObservationEntity> collection() {
        return FencedCollection.of(ObservationEntity.mongoCollection());
    }
}
