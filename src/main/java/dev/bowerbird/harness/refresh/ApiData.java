package dev.bowerbird.harness.refresh;

import dev.bowerbird.signals.audience.Audience;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The account of what a channel has from YouTube's API, by which it is confirmed and deleted.
 *
 * @param confirmedAt when YouTube last showed that access holds and that these videos exist
 * @param videos all of which anything is stored
 * @param adopted those that nothing but the API had told of
 * @param settled those whose figures will not be read again, unless they are credited to another item
 * @param habitsAt when the habits were read
 */
@RegisterForReflection
record ApiData(
        Instant confirmedAt,
        Set<String> videos,
        Set<String> adopted,
        Set<Settled> settled,
        Audience.Habits habits,
        Instant habitsAt) {

    /** The item is null for an adopted video. */
    @RegisterForReflection
    record Settled(String id, @Nullable String item) {}

    static final ApiData NONE =
            new ApiData(Instant.EPOCH, Set.of(), Set.of(), Set.of(), Audience.Habits.NONE, Instant.EPOCH);

    /** YouTube's terms allow no more without a confirmation. */
    private static final Duration LONGEST_KEPT = Duration.ofDays(30);

    boolean expiredAt(Instant now) {
        return tooOld(confirmedAt, now);
    }

    /** The habits name videos, so they go when one is gone, and when they could not be renewed in time. */
    ApiData confirmed(Instant now, Set<String> existing, Set<String> newlyAdopted) {
        boolean habitsHold = existing.containsAll(videos) && !tooOld(habitsAt, now);
        return new ApiData(
                now,
                existing,
                union(adopted, newlyAdopted).stream().filter(existing::contains).collect(Collectors.toSet()),
                settled.stream().filter(video -> existing.contains(video.id())).collect(Collectors.toSet()),
                habitsHold ? habits : Audience.Habits.NONE,
                habitsAt);
    }

    ApiData settling(Set<Settled> more) {
        return new ApiData(confirmedAt, videos, adopted, union(settled, more), habits, habitsAt);
    }

    ApiData with(Audience.Habits read, Instant now) {
        return new ApiData(confirmedAt, videos, adopted, settled, read, now);
    }

    ApiData unscored() {
        return new ApiData(confirmedAt, videos, adopted, Set.of(), Audience.Habits.NONE, habitsAt);
    }

    private static boolean tooOld(Instant read, Instant now) {
        return !now.isBefore(read.plus(LONGEST_KEPT));
    }

    private static <T> Set<T> union(Set<T> some, Set<T> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toSet());
    }
}
