package dev.bowerbird.core.events;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of the log, oldest first.
 *
 * @param next what to give as {@code after} to go on. It passes over the events that were not wanted
 * @param more whether wanted events already wait after it
 * @param gap set when the log cannot go on from the id that was given
 */
@RegisterForReflection
public record EventPage(
        List<EventView> events,
        long next,
        boolean more,
        @Nullable Gap gap) {

    boolean empty() {
        return events.isEmpty() && gap == null;
    }

    @RegisterForReflection
    public record Gap(Cause cause, String detail) {

        @RegisterForReflection
        public enum Cause implements Labelled {
            PRUNED,
            AHEAD
        }

        static Gap pruned(long after, long first) {
            return new Gap(
                    Cause.PRUNED,
                    "Events %d to %d have been pruned. The log goes on from %d."
                            .formatted(after + 1, first - 1, first));
        }

        static Gap ahead(long after, long last) {
            return new Gap(
                    Cause.AHEAD,
                    "The log ends at %d, before %d, as it does after a restore. Read the studio's state afresh."
                            .formatted(last, after));
        }
    }
}
