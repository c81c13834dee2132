package dev.bowerbird.publishing;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;

/** What a pass may do, as far as restores go. Take-downs never wait. */
sealed interface Clearance {
    /** The studio knows all that it has uploaded. */
    record Free() implements Clearance {}

    /** The platform has been read, but the newest uploads may not be in its list yet. */
    record TooEarly(Instant until) implements Clearance {}

    /** The platform could not be read. */
    record Unchecked(String why, Instant retryAt) implements Clearance {}

    /** Why the step of a wanted posting has to wait. */
    default Optional<Postponed> holds(Step step, ZoneId zone) {
        return switch (this) {
            case Free() -> Optional.empty();
            case TooEarly(Instant until) ->
                step == Step.OPEN || step == Step.EXPIRE
                        ? Optional.of(new Postponed(
                                "The studio was restored, and waits until %s to be sure that this is not uploaded already."
                                        .formatted(Timetable.inWords(until, zone)),
                                until))
                        : Optional.empty();
            case Unchecked(String why, Instant retryAt) ->
                step == Step.MOVE
                        ? Optional.empty()
                        : Optional.of(new Postponed(
                                "The studio was restored, and publishes nothing until it has seen what is uploaded already. "
                                        + why,
                                retryAt));
        };
    }
}
