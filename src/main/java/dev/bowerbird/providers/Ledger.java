package dev.bowerbird.providers;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gte;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.lt;
import static com.mongodb.client.model.Filters.lte;
import static java.util.Objects.requireNonNullElse;

import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Spend;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.bson.conversions.Bson;

/** Every request that was sent to a model or a paid service: who asked, what it cost, and the reply if it was accepted. */
@Singleton
public class Ledger {
    record Stored(String step, String promptHash, String reply, String model) {}

    private final Clock clock;

    public Ledger(Clock clock) {
        this.clock = clock;
    }

    public Uni<Spend> spentBy(Collection<String> accounts) {
        return spend(in("account", accounts));
    }

    /** By the whole studio, on the UTC day that the cap counts. */
    public Uni<Spend> spentToday() {
        return spend(eq("day", Till.today(clock).toString()));
    }

    /** By one channel, from the first instant up to the second. */
    public Uni<Spend> spentBetween(String channel, Instant from, Instant until) {
        // The days are named too, since they have an index.
        return spend(and(
                gte("day", LocalDate.ofInstant(from, ZoneOffset.UTC).toString()),
                lte("day", LocalDate.ofInstant(until, ZoneOffset.UTC).toString()),
                eq("channel", channel),
                gte("at", from),
                lt("at", until)));
    }

    /** Drops the models' replies, which only work that is cut off needs. What they cost stays. */
    public Uni<Void> forgetReplies(String account) {
        return collection()
                .updateMany(eq("account", account), Updates.unset("reply"))
                .replaceWithVoid();
    }

    /** Oldest first. */
    Uni<List<Stored>> accepted(String account) {
        Bson filter = and(eq("account", account), eq("outcome", Outcome.ACCEPTED.label()));
        return find(filter, new FindOptions().sort(Sorts.ascending("at")))
                .map(row -> new Stored(row.step, row.promptHash, requireNonNullElse(row.reply, ""), row.model))
                .collect()
                .asList();
    }

    private static Uni<Spend> spend(Bson filter) {
        return find(filter, new FindOptions().projection(Projections.exclude("reply", "detail")))
                .map(row -> new Spend(
                        1,
                        row.repair ? 1 : 0,
                        requireNonNullElse(row.inputTokens, 0L),
                        requireNonNullElse(row.outputTokens, 0L),
                        requireNonNullElse(row.costMicros, 0L),
                        row.costMicros == null ? 1 : 0))
                .collect()
                .with(Collectors.reducing(Spend.NOTHING, Spend::plus));
    }

    private static Multi<RequestEntity> find(Bson filter, FindOptions options) {
        return collection().find(filter, options).invoke(row -> {
            if (row.format > RequestEntity.FORMAT) {
                throw new WorkFailedException("The database was written by a newer Bowerbird. Upgrade to open it.");
            }
        });
    }

    private static ReactiveMongoCollection<RequestEntity> collection() {
        return RequestEntity.mongoCollection();
    }
}
