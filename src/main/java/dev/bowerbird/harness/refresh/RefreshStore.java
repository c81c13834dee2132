package dev.bowerbird.harness.refresh;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.signals.audience.Audience;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What refreshes remember. Only the holder of a channel's fitness lease writes it. */
@Singleton
public class RefreshStore implements Audience {

    @Override
    public Uni<Habits> of(Channel channel) {
        return apiData(channel).map(found -> found.map(ApiData::habits).orElse(Habits.NONE));
    }

    Uni<RefreshState> state(Channel channel) {
        return states().find(eq("_id", channel.id()))
                .map(RefreshStateEntity::toRefreshState)
                .toUni()
                .replaceIfNullWith(RefreshState.NEW);
    }

    Uni<RefreshState> changeState(Channel channel, UnaryOperator<RefreshState> change) {
        return state(channel)
                .map(change)
                .call(next -> states().replaceOne(
                                eq("_id", channel.id()), RefreshStateEntity.of(channel.id(), next), upsert()));
    }

    Uni<Optional<ApiData>> apiData(Channel channel) {
        return data().find(eq("_id", channel.id()))
                .map(ApiDataEntity::toApiData)
                .toUni()
                .map(Optional::ofNullable);
    }

    Uni<ApiData> changeApiData(Channel channel, UnaryOperator<ApiData> change) {
        return apiData(channel)
                .map(found -> change.apply(found.orElse(ApiData.NONE)))
                .call(next ->
                        data().replaceOne(eq("_id", channel.id()), ApiDataEntity.of(channel.id(), next), upsert()));
    }

    Uni<Void> deleteApiData(Channel channel) {
        return data().deleteOne(eq("_id", channel.id())).replaceWithVoid();
    }

    private static ReplaceOptions upsert() {
        return new ReplaceOptions().upsert(true);
    }

    private static ReactiveMongoCollection<RefreshStateEntity> states() {
        return FencedCollection.of(RefreshStateEntity.mongoCollection());
    }

    private static ReactiveMongoCollection<ApiDataEntity> data() {
        return FencedCollection.of(ApiDataEntity.mongoCollection());
    }
}
