package dev.bowerbird.director.schedules;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A schedule as the owner sees it.
 *
 * @param words when it comes, in English
 * @param zone the channel's, in which the expression is read
 * @param next its next times; none while it is paused. The first lies in the past while no server has run to fire it
 */
@RegisterForReflection
public record ScheduleView(
        String name,
        String channel,
        String cron,
        String words,
        String zone,
        String prompt,
        Recipient target,
        boolean paused,
        List<Instant> next,
        @Nullable Firing last) {

    private static final int TIMES_SHOWN = 3;
    private static final DateTimeFormatter LOCAL = DateTimeFormatter.ofPattern("EEE d MMM yyyy, HH:mm", Locale.ENGLISH);

    static ScheduleView of(CronSchedule schedule, ZoneId zone, Instant now) {
        Cron cron = Cron.parse(schedule.cron());
        Instant from = schedule.since().isAfter(now) ? schedule.since() : now;
        List<Instant> next = schedule.paused()
                ? List.of()
                : Stream.concat(schedule.due(zone, now).stream(), cron.next(from, zone, TIMES_SHOWN).stream())
                        .limit(TIMES_SHOWN)
                        .toList();
        return new ScheduleView(
                schedule.name(),
                schedule.channel(),
                schedule.cron(),
                cron.inWords(),
                zone.getId(),
                schedule.prompt(),
                schedule.target(),
                schedule.paused(),
                next,
                schedule.last());
    }

    public String local(Instant time) {
        return local(time, ZoneId.of(zone));
    }

    public static String local(Instant time, ZoneId zone) {
        return LOCAL.format(time.atZone(zone));
    }

    public String outlook() {
        return paused ? "Paused." : "Next: %s.".formatted(local(next.getFirst()));
    }

    /** Empty before its first firing. */
    public String outcome() {
        return last == null
                ? ""
                : "Last: %s, %s. %s".formatted(last.outcome().label(), local(last.began()), last.detail());
    }

    public String line() {

        return "%s: %s (%s, %s), to %s: \"%s\" %s %s"
                .formatted(name, words, cron, zone, target.label(), prompt, outlook(), outcome())
                .replaceAll("\\s+", " ")
                .strip();
    }
}
