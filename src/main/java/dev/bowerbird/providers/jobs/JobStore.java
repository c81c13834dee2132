package dev.bowerbird.providers.jobs;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.in;

import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.database.WriteFailures;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bson.conversions.Bson;

/** Jobs in the database. Each change is conditional on the version that was read. */
@Singleton
public class JobStore {
    private static final List<String> OPEN = Stream.of(Job.State.values())
            .filter(Job.State::open)
            .map(Labelled::label)
            .toList();

    /** Fails with {@link MissingException}. */
    public Uni<Job> get(String id) {
        return list(eq("_id", id), new FindOptions())
                .map(found -> found.stream()
                        .findFirst()
                        .orElseThrow(() -> new MissingException(
                                "There is no job \"%s\". `bowerbird jobs list` shows them.".formatted(id))));
    }

    /** Newest first. */
    public Uni<List<Job>> latest(String channel, int most) {
        return list(
                eq("channel", channel),
                new FindOptions().sort(Sorts.descending("created")).limit(most));
    }

    /** Those that have not ended, oldest first. */
    public Uni<List<Job>> open(String channel) {
        return list(and(eq("channel", channel), in("state", OPEN)), oldestFirst());
    }

    /** Oldest first. */
    public Uni<List<Job>> of(String account) {
        return list(eq("accounts", account), oldestFirst());
    }

    /** Gives the stored job when there is one of that id already. */
    Uni<Job> add(Job job) {
        return collection()
                .insertOne(JobEntity.of(job))
                .replaceWith(job)
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithUni(() -> get(job.id()));
    }

    /** Empty when someone else has changed the job since it was read. */
    Uni<Optional<Job>> replace(Job changed) {
        Job next = changed.nextVersion();
        return collection()
                .replaceOne(and(eq("_id", changed.id()), eq("version", changed.version())), JobEntity.of(next))
                .map(result -> Optional.of(next).filter(_ -> result.getMatchedCount() == 1));
    }

    /** Applies the change to the job as it now is, again if another comes between. */
    Uni<Job> change(String id, UnaryOperator<Job> change) {
        return get(id).chain(current -> {
            Job changed = change.apply(current);
            return changed.equals(current)
                    ? Uni.createFrom().item(current)
                    : replace(changed)
                            .chain(stored -> stored.map(job -> Uni.createFrom().item(job))
                                    .orElseGet(() -> change(id, change)));
        });
    }

    private static FindOptions oldestFirst() {
        return new FindOptions().sort(Sorts.ascending("created", "_id"));
    }

    private static Uni<List<Job>> list(Bson filter, FindOptions options) {
        return collection()
                .find(filter, options)
                .map(JobEntity::toJob)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<JobEntity> collection() {
        return JobEntity.mongoCollection();
    }
}
