package dev.bowerbird.production.story;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

@Singleton
class VolumeStore {
    Uni<List<Volume>> of(String channel, String series) {
        return collection()
                .find(Filters.and(Filters.eq("channel", channel), Filters.eq("series", series)))
                .map(VolumeEntity::toVolume)
                .collect()
                .asList();
    }

    /** A volume that is stored already stays as it is. */
    Uni<Void> begin(String channel, String series, Volume volume) {
        return collection()
                .insertOne(VolumeEntity.of(channel, series, volume))
                .replaceWithVoid()
                .onFailure(WriteFailures::duplicateKey)
                .recoverWithNull();
    }

    Uni<Void> excuse(String channel, String series, int volume) {
        return collection()
                .updateOne(
                        Filters.eq("_id", VolumeEntity.idOf(channel, series, volume)),
                        Updates.set("body.excused", true))
                .replaceWithVoid();
    }

    private static ReactiveMongoCollection<VolumeEntity> collection() {
        return FencedCollection.of(VolumeEntity.mongoCollection());
    }
}
