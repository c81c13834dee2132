package dev.bowerbird.core.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.core.Excerpts;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An event as a client gets it: the parts of a {@link Happening} that its bandwidth allows. */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record EventView(
        long id,
        @Nullable Instant at,
        String kind,
        @Nullable Importance importance,
        @Nullable String summary,
        @Nullable String subject,
        @Nullable String channel,
        @Nullable String agent,
        @Nullable String detail) {

    private static final int SHORT_SUMMARY = 80;

    static EventView of(LoggedEvent event, Bandwidth bandwidth) {
        Happening what = event.what();
        return switch (bandwidth) {
            case HIGH, MEDIUM ->
                new EventView(
                        event.id(),
                        event.at(),
                        what.kind(),
                        what.importance(),
                        what.summary(),
                        what.subject(),
                        what.channel(),
                        what.agent(),
                        bandwidth == Bandwidth.HIGH ? what.detail() : null);
            case LOW ->
                new EventView(
                        event.id(),
                        null,
                        what.kind(),
                        what.importance(),
                        Excerpts.head(what.summary(), SHORT_SUMMARY),
                        what.subject(),
                        null,
                        null,
                        null);
            case MINIMAL -> new EventView(event.id(), null, what.kind(), null, null, null, null, null, null);
        };
    }
}
