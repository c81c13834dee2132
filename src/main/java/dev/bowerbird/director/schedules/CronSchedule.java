package dev.bowerbird.director.schedules;

import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A prompt that an agent is given at set times.
 *
 * @param since only later times count: it moves when the schedule fires, is resumed, or gets other times
 * @param conversation its own, once it has had one
 */
@RegisterForReflection
record CronSchedule(
        String agent,
        String name,
        String channel,
        String cron,
        String prompt,
        Recipient target,
        boolean paused,
        Instant since,
        @Nullable String conversation,
        @Nullable Firing last) {

    private static final int LONGEST_NAME = 40;

    static CronSchedule of(String agent, String name, String channel, ScheduleChange parts, Instant now) {
        if (parts.cron() == null || parts.prompt() == null) {
            throw new BadInputException("A new schedule needs a cron expression and a prompt.");
        }
        return new CronSchedule(agent, nameOf(name), channel, "", "", Recipient.DIRECTOR, false, now, null, null)
                .changed(parts, now);
    }

    /** "Weekly review" is "weekly-review". */
    static String nameOf(String typed) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException(
                    "A schedule's name has 1 to %d letters, digits and hyphens.".formatted(LONGEST_NAME));
        }
        return name;
    }

    CronSchedule changed(ScheduleChange change, Instant now) {
        String times = change.cron() == null ? cron : Cron.parse(change.cron()).expression();
        String words = change.prompt() == null
                ? prompt
                : change.prompt().replace("\r\n", "\n").strip();
        if (words.isEmpty() || words.length() > Schedules.LONGEST_PROMPT) {
            throw new BadInputException(
                    "A schedule's prompt has 1 to %d characters. Put longer instructions in a skill."
                            .formatted(Schedules.LONGEST_PROMPT));
        }
        boolean resting = Objects.requireNonNullElse(change.paused(), paused);
        Instant from = times.equals(cron) && resting == paused ? since : now;
        return new CronSchedule(
                agent,
                name,
                channel,
                times,
                words,
                Objects.requireNonNullElse(change.target(), target),
                resting,
                from,
                conversation,
                last);
    }

    /** The first time that has come and is not yet taken. */
    Optional<Instant> due(ZoneId zone, Instant now) {
        return paused
                ? Optional.empty()
                : Optional.of(Cron.parse(cron).next(since, zone)).filter(time -> !time.isAfter(now));
    }

    /** Takes every time up to the firing's start, however many were missed. */
    CronSchedule fired(Firing firing) {
        return new CronSchedule(
                agent, name, channel, cron, prompt, target, paused, firing.began(), conversation, firing);
    }

    CronSchedule with(Firing firing) {
        return new CronSchedule(agent, name, channel, cron, prompt, target, paused, since, conversation, firing);
    }

    CronSchedule talkingIn(String own) {
        return new CronSchedule(agent, name, channel, cron, prompt, target, paused, since, own, last);
    }

    Optional<Firing> running() {
        return Optional.ofNullable(last).filter(firing -> firing.outcome() == Firing.Result.RUNNING);
    }
}
