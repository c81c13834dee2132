package dev.bowerbird.director.memory;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a memory stands with its remote.
 *
 * @param address empty when it has none
 * @param pushed the last commit that the remote is known to have; empty before the first exchange
 * @param unpushed whether the memory has changed since
 * @param tried when it was last pulled or pushed; null if never
 * @param failure why that failed, or empty
 * @param failures how many exchanges have failed in a row
 */
@RegisterForReflection
public record RemoteStatus(
        String address,
        String pushed,
        boolean unpushed,
        @Nullable Instant tried,
        String failure,
        int failures) {

    private static final Duration FIRST_WAIT = Duration.ofSeconds(30);
    private static final int MOST_DOUBLINGS = 7;

    static final RemoteStatus NONE = new RemoteStatus("", "", false, null, "", 0);

    /** After a failure the wait doubles, up to about an hour. */
    public boolean pushDue(Instant now) {
        return unpushed
                && (tried == null
                        || failures == 0
                        || !now.isBefore(
                                tried.plus(FIRST_WAIT.multipliedBy(1L << Math.min(failures - 1, MOST_DOUBLINGS)))));
    }
}
