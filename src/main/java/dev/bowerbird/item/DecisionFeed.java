package dev.bowerbird.item;

import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.database.JournalMarks;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** The decisions of every channel's items that have changed since the journal read them. */
@Singleton
public class DecisionFeed {

    @RegisterForReflection
    public record Decided(Slot slot, Subject idea, List<Decision> decisions) {
        public record Subject(String topic) {}
    }

    /** The latest days first, so that a long past does not hold up what is new. */
    public Uni<List<JournalMarks.Unread<Decided>>> unread(int most) {
        FindOptions options = new FindOptions()
                .sort(Sorts.descending("date"))
                .limit(most)
                .projection(Projections.include("format", "version", "body.slot", "body.idea.topic", "body.decisions"));
        return collection()
                .find(JournalMarks.unread(), options)
                .map(item -> new JournalMarks.Unread<>(
                        item.id, item.version, Bodies.read(item.body, item.format, ItemEntity.FORMAT, Decided.class)))
                .collect()
                .asList();
    }

    public Uni<Void> markRead(List<JournalMarks.Unread<Decided>> read) {
        return JournalMarks.mark(collection(), read);
    }

    private static ReactiveMongoCollection<ItemEntity> collection() {
        return FencedCollection.of(ItemEntity.mongoCollection());
    }
}
