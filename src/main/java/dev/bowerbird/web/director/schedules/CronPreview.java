package dev.bowerbird.web.director.schedules;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.director.schedules.Cron;
import dev.bowerbird.director.schedules.ScheduleView;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;

/**
 * What a typed expression means, or why it will not do.
 *
 * @param next empty when the words are a fault
 */
@RegisterForReflection
public record CronPreview(String words, String zone, List<String> next) {

    private static final int TIMES_SHOWN = 3;

    static CronPreview of(String typed, ZoneId zone, Instant now) {
        try {
            Cron cron = Cron.parse(typed);
            return new CronPreview(
                    cron.inWords(),
                    zone.getId(),
                    cron.next(now, zone, TIMES_SHOWN).stream()
                            .map(time -> ScheduleView.local(time, zone))
                            .toList());
        } catch (BadInputException unfit) {
            return new CronPreview(Failures.describe(unfit), zone.getId(), List.of());
        }
    }
}
