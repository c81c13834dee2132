package dev.bowerbird.evolution.following;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.evolution.remote.Upstream;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.UnaryOperator;

/** Only the holder of the follower's lease writes it. */
@Singleton
class TrailStore {
    Uni<Trail> read(Upstream upstream) {
        return collection()
                .find(eq("_id", upstream.toString()))
                .map(entity -> Bodies.read(entity.body, entity.format, TrailEntity.FORMAT, Trail.class))
                .toUni()
                .replaceIfNullWith(Trail.NEW);
    }

    Uni<Trail> change(Upstream upstream, UnaryOperator<Trail> change) {
        return read(upstream).map(change).call(next -> {
            TrailEntity entity = new TrailEntity();
            entity.upstream = upstream.toString();
            entity.body = Bodies.of(next);
            return collection().replaceOne(eq("_id", entity.upstream), entity, new ReplaceOptions().upsert(true));
        });
    }

    private static ReactiveMongoCollection<TrailEntity> collection() {
        return FencedCollection.of(TrailEntity.mongoCollection());
    }
}
