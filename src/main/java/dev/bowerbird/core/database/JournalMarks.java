package dev.bowerbird.core.database;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.or;

import com.mongodb.client.model.Updates;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.bson.conversions.Bson;

/**
 * Marks the records that the director's journal has read. Every write of a record drops its mark, in the same
 * operation, so neither a crash nor a clock that is off can make the journal miss a change. An index finds the unmarked.
 */
public final class JournalMarks {

    public static final String FIELD = "journaled";

    /** A record, as it was at one version. */
    public record Unread<T>(String id, long version, T content) {}

    private JournalMarks() {}

    public static Bson unread() {
        return eq(FIELD, null);
    }

    /** One that has changed since it was read stays unmarked. */
    public static Uni<Void> mark(ReactiveMongoCollection<?> collection, List<? extends Unread<?>> read) {
        List<Bson> unchanged = read.stream()
                .map(each -> and(eq("_id", each.id()), eq("version", each.version())))
                .toList();
        return read.isEmpty()
                ? Uni.createFrom().voidItem()
                : collection.updateMany(or(unchanged), Updates.set(FIELD, true)).replaceWithVoid();
    }
}
