package dev.bowerbird.director.schedules;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** What is set of a schedule. A part that is null stays as it is; a new schedule needs a cron expression and a prompt. */
@RegisterForReflection
public record ScheduleChange(
        @Nullable String cron,
        @Nullable String prompt,
        @Nullable Recipient target,
        @Nullable Boolean paused) {

    public static ScheduleChange pausing(boolean paused) {
        return new ScheduleChange(null, null, null, paused);
    }
}
