package dev.bowerbird.core.switches;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Stops work in every process of the studio. It is read from the database each time, and never cached. */
@Singleton
public class KillSwitch {
    private final EventLog events;
    private final Clock clock;

    KillSwitch(EventLog events, Clock clock) {
        this.events = events;
        this.clock = clock;
    }

    /** To be called before each step. Fails with {@link HaltedException} while the family is stopped. */
    public Uni<Void> check(Family family) {
        return find(family)
                .chain(halt -> halt.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom().failure(new HaltedException(halt.get())));
    }

    public Uni<Optional<Halt>> find(Family family) {
        return halts().map(all ->
                all.stream().filter(halt -> halt.family() == family).findFirst());
    }

    public Uni<List<Halt>> halts() {
        return collection()
                .find()
                .map(HaltEntity::toHalt)
                .collect()
                .asList()
                .map(all ->
                        all.stream().sorted(Comparator.comparing(Halt::family)).toList());
    }

    /** Gives all that is stopped now. */
    public Uni<List<Halt>> halt(List<Family> families, String reason, String by) {
        return Joins.inTurn(
                        families,
                        family -> collection()
                                .replaceOne(
                                        eq("_id", family.label()),
                                        HaltEntity.of(new Halt(family, reason, by, clock.instant())),
                                        new ReplaceOptions().upsert(true))
                                .invoke(result -> {
                                    if (result.getUpsertedId() != null) {
                                        events.post(Happening.of(
                                                        "switch.halted",
                                                        Importance.URGENT,
                                                        "The kill switch has stopped %s.".formatted(family.label()))
                                                .about(family.label())
                                                .detailed(reason));
                                    }
                                }))
                .chain(this::halts);
    }

    /** Gives all that is still stopped. */
    public Uni<List<Halt>> resume(List<Family> families) {
        return Joins.inTurn(
                        families,
                        family -> collection()
                                .deleteOne(eq("_id", family.label()))
                                .invoke(result -> {
                                    if (result.getDeletedCount() > 0) {
                                        events.post(Happening.of(
                                                        "switch.resumed",
                                                        Importance.NOTABLE,
                                                        "The kill switch lets %s go on.".formatted(family.label()))
                                                .about(family.label()));
                                    }
                                }))
                .chain(this::halts);
    }

    private static ReactiveMongoCollection<HaltEntity> collection() {
        return FencedCollection.of(HaltEntity.mongoCollection());
    }
}
