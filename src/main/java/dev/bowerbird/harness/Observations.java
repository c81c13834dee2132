package dev.bowerbird.harness;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;

import com.mongodb.ErrorCategory;
import com.mongodb.MongoWriteException;
import com.mongodb.client.model.ReplaceOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.bson.conversions.Bson;

/** The harness's private observations in the database. */
@Singleton
public class Observations {
    private static final String ITEM = "body.origin.item";

    /** All of a channel's, adopted ones too, oldest first. */
    public Uni<List<Observation>> of(String channel) {
        return list(eq("channel", channel));
    }

    /** Those that the studio made, oldest first. */
    public Uni<List<Observation>> credited(String channel) {
        return list(and(eq("channel", channel), exists(ITEM)));
    }

    public Uni<List<Observation>> ofItem(String channel, String item) {
        return list(and(eq("channel", channel), eq(ITEM, item)));
    }

    /** Applies the change to what is stored, or to a blank one, and again if someone else wrote first. Safe to repeat. */
    public Uni<Observation> change(String channel, String videoId, UnaryOperator<Observation> change) {
        String id = ObservationEntity.idOf(channel, videoId);
        return collection().find(eq("_id", id)).collect().first().chain(stored -> {
            long seen = stored == null ? 0 : stored.version;
            Observation changed =
                    change.apply(stored == null ? Observation.blank(channel, videoId) : stored.toObservation());
            return collection()
                    .replaceOne(
                            and(eq("_id", id), eq("version", seen)),
                            ObservationEntity.of(changed, seen + 1),
                            new ReplaceOptions().upsert(true))
                    .replaceWith(changed)
                    .onFailure(failure -> failure instanceof MongoWriteException write
                            && write.getError().getCategory() == ErrorCategory.DUPLICATE_KEY)
                    .recoverWithUni(() -> change(channel, videoId, change));
        });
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
        return ObservationEntity.mongoCollection();
    }
}
