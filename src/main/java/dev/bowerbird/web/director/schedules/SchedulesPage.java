package dev.bowerbird.web.director.schedules;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.schedules.Firing;
import dev.bowerbird.director.schedules.Recipient;
import dev.bowerbird.director.schedules.ScheduleView;
import dev.bowerbird.director.schedules.Schedules;
import dev.bowerbird.web.desk.Label;
import dev.bowerbird.web.page.Notice;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * What the director's Schedules page shows.
 *
 * @param channel the one that a new schedule is for
 */
@RegisterForReflection
public record SchedulesPage(
        Agent agent, String channel, List<ScheduleView> schedules, ScheduleForm form, CronPreview preview) {

    static final String PATH = "/director/schedules";

    public String link(String rest) {
        return link(agent, channel, rest);
    }

    static String link(Agent agent, String channel, String rest) {
        return "%s%s?agent=%s&channel=%s".formatted(PATH, rest, agent.id(), channel);
    }

    public List<Recipient> targets() {
        return List.of(Recipient.values());
    }

    public int longestPrompt() {
        return Schedules.LONGEST_PROMPT;
    }

    public Label outcome(Firing firing) {
        return switch (firing.outcome()) {
            case RUNNING -> new Label("Running", Notice.Tone.INFO);
            case FINISHED -> new Label("Finished", Notice.Tone.GOOD);
            case SKIPPED -> new Label("Skipped", Notice.Tone.WARN);
            case STOPPED -> new Label("Stopped", Notice.Tone.BAD);
        };
    }
}
