package dev.bowerbird.core.events;

import com.mongodb.client.model.Filters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/**
 * What a client wants of the log.
 *
 * @param agent an agent's id, for its events alone
 * @param channel for that channel's events, and those that concern every channel
 */
public record Interest(
        Discovery discovery,
        @Nullable String agent,
        @Nullable String channel,
        Bandwidth bandwidth) {

    public static final Interest ALL = new Interest(Discovery.FULL, null, null, Bandwidth.HIGH);

    Bson filter() {
        List<Bson> parts = new ArrayList<>();
        parts.add(Filters.in(
                "body.importance",
                Stream.of(Importance.values())
                        .filter(discovery::shows)
                        .map(Importance::label)
                        .toList()));
        if (agent != null) {
            parts.add(Filters.eq("body.agent", agent));
        }
        if (channel != null) {
            parts.add(Filters.or(Filters.eq("body.channel", channel), Filters.eq("body.channel", null)));
        }
        return Filters.and(parts);
    }
}
