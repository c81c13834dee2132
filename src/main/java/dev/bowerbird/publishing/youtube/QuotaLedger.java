package dev.bowerbird.publishing.youtube;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.bson.conversions.Bson;

/** Counts the calls of each Google project, across channels and processes. */
@Singleton
public class QuotaLedger {
    private static final ZoneId PACIFIC = ZoneId.of("America/Los_Angeles");

    private final Clock clock;

    public QuotaLedger(Clock clock) {
        this.clock = clock;
    }

    public static Instant resetAfter(Instant now) {
        return LocalDate.ofInstant(now, PACIFIC)
                .plusDays(1)
                .atStartOfDay(PACIFIC)
                .toInstant();
    }

    public Uni<Cost> used(OAuthClient client) {
        return collection()
                .find(today(client))
                .map(day -> new Cost(day.units, day.uploads))
                .toUni()
                .replaceIfNullWith(new Cost(0, 0));
    }

    /** Before the call, since one that fails costs too. */
    Uni<Void> count(OAuthClient client, Cost cost) {
        return update(client, Updates.inc("units", cost.units()), Updates.inc("uploads", cost.uploads()));
    }

    /** YouTube has the last word: other programs may use the project too. */
    Uni<Void> exhaust(OAuthClient client, Cost refused) {
        YouTubeSettings limits = YouTubeSettings.read();
        return update(
                client,
                Updates.max("units", refused.units() > 0 ? limits.units() : 0),
                Updates.max("uploads", refused.uploads() > 0 ? limits.uploads() : 0));
    }

    private Uni<Void> update(OAuthClient client, Bson units, Bson uploads) {
        Bson change = Updates.combine(Updates.setOnInsert("format", QuotaEntity.FORMAT), units, uploads);
        return collection()
                .updateOne(today(client), change, new UpdateOptions().upsert(true))
                .replaceWithVoid();
    }

    private Bson today(OAuthClient client) {
        return eq("_id", client.project() + "/" + LocalDate.ofInstant(clock.instant(), PACIFIC));
    }

    private static ReactiveMongoCollection<QuotaEntity> collection() {
        return FencedCollection.of(QuotaEntity.mongoCollection());
    }
}
