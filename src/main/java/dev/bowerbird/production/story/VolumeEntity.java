package dev.bowerbird.production.story;

import dev.bowerbird.core.database.Bodies;
import io.quarkus.mongodb.panache.common.MongoEntity;
import io.quarkus.mongodb.panache.reactive.ReactivePanacheMongoEntityBase;
import org.bson.Document;
import org.bson.codecs.pojo.annotations.BsonId;

@MongoEntity(collection = "story_volumes")
public class VolumeEntity extends ReactivePanacheMongoEntityBase {
    static final int FORMAT = 1;

    @BsonId
    public String id = "";

    public int format = FORMAT;
    public String channel = "";
    public String series = "";
    public Document body = new Document();

    static VolumeEntity of(String channel, String series, Volume volume) {
        VolumeEntity entity = new VolumeEntity();
        entity.id = idOf(channel, series, volume.number());
        entity.channel = channel;
        entity.series = series;
        entity.body = Bodies.of(volume);
        return entity;
    }

    static String idOf(String channel, String series, int volume) {
        return channel + ":" + series + ":" + volume;
    }

    Volume toVolume() {
        return Bodies.read(body, format, FORMAT, Volume.class);
    }
}
