package dev.bowerbird.harness.retention;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.nin;

import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.Sorts;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import dev.bowerbird.publishing.Aired;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The retention curves of the studio's own videos. */
@Singleton
public class Retentions {
    private final MediaStore media;

    Retentions(MediaStore media) {
        this.media = media;
    }

    public Uni<Optional<Retention>> of(String channel, String videoId) {
        return collection()
                .find(eq("_id", RetentionEntity.idOf(channel, videoId)))
                .map(RetentionEntity::toRetention)
                .toUni()
                .map(Optional::ofNullable);
    }

    /** Where viewers left, in each of the latest videos that has such a sentence. Newest first. */
    public Uni<List<Departure>> departures(String channel, int most) {
        return collection()
                .find(eq("channel", channel), new FindOptions().sort(Sorts.descending("body.published", "_id")))
                .map(RetentionEntity::toRetention)
                .onItem()
                .transformToIterable(video -> video.worst().stream()
                        .map(loss -> new Departure(
                                video.item(), video.videoId(), video.published(), loss.sentence(), loss.share()))
                        .toList())
                .select()
                .first(most)
                .collect()
                .asList();
    }

    /** Takes plays for each viewer, by the share of the video that has elapsed. Without any, nothing is stored. */
    public Uni<Void> keep(Aired aired, LocalDate published, Map<Double, Double> ratios) {
        Item item = aired.item();
        Video video = item.video();
        if (video == null || ratios.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        List<Retention.Point> curve = ratios.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(ratio -> new Retention.Point(ratio.getKey() * video.seconds(), ratio.getValue()))
                .toList();
        return Workers.blocking(() -> Timing.of(item.storyboard(), captions(video), video.seconds()))
                .map(sentences ->
                        new Retention(item.id(), aired.videoId(), published, video.seconds(), curve, sentences))
                .map(retention -> RetentionEntity.of(item.slot().channel(), retention))
                .chain(entity ->
                        collection().replaceOne(eq("_id", entity.id), entity, new ReplaceOptions().upsert(true)))
                .replaceWithVoid();
    }

    public Uni<Void> delete(String channel, String videoId) {
        return collection()
                .deleteOne(eq("_id", RetentionEntity.idOf(channel, videoId)))
                .replaceWithVoid();
    }

    /** Deletes the curves of the channel's other videos. */
    public Uni<Void> keepOnly(String channel, List<String> videoIds) {
        return collection()
                .deleteMany(and(eq("channel", channel), nin("body.videoId", videoIds)))
                .replaceWithVoid();
    }

    private String captions(Video video) throws IOException {
        Path file = media.path(video.captions());
        return Files.exists(file) ? Files.readString(file) : "";
    }

    private static ReactiveMongoCollection<RetentionEntity> collection() {
        return FencedCollection.of(RetentionEntity.mongoCollection());
    }
}
