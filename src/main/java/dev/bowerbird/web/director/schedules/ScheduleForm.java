package dev.bowerbird.web.director.schedules;

import dev.bowerbird.director.schedules.Recipient;
import dev.bowerbird.director.schedules.ScheduleChange;
import dev.bowerbird.director.schedules.ScheduleView;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What the editor's fields hold.
 *
 * @param stored whether it changes a schedule, whose name then stays
 * @param fault why it was refused, or empty
 */
@RegisterForReflection
public record ScheduleForm(String name, String cron, String prompt, Recipient target, boolean stored, String fault) {

    static final ScheduleForm BLANK = new ScheduleForm("", "0 9 * * mon", "", Recipient.DIRECTOR, false, "");

    static ScheduleForm of(ScheduleView schedule) {
        return new ScheduleForm(schedule.name(), schedule.cron(), schedule.prompt(), schedule.target(), true, "");
    }

    ScheduleForm refused(String why) {
        return new ScheduleForm(name, cron, prompt, target, stored, why);
    }

    ScheduleChange change() {
        return new ScheduleChange(cron, prompt, target, null);
    }
}
