package dev.bowerbird.harness;

import dev.bowerbird.core.database.JournalMarks;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** The observations of every channel that have changed since the journal read them. */
@Singleton
public class ResultFeed {

    public Uni<List<JournalMarks.Unread<Observation>>> unread(int most) {
        return collection()
                .find(JournalMarks.unread(), new FindOptions().limit(most))
                .map(video -> new JournalMarks.Unread<>(video.id, video.version, video.toObservation()))
                .collect()
                .asList();
    }

    public Uni<Void> markRead(List<JournalMarks.Unread<Observation>> read) {
        return JournalMarks.mark(collection(), read);
    }

    private static ReactiveMongoCollection<ObservationEntity> collection() {
        return FencedCollection.of(ObservationEntity.mongoCollection());
    }
}
