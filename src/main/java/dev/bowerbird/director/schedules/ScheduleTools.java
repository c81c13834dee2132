package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The director's tools for schedules. A schedule begins later turns with the director's tools, so each change is confirmed. */
@Singleton
class ScheduleTools implements ToolSource {

    private enum Wanted implements Labelled {
        ON,
        PAUSED,
        REMOVED
    }

    private final Schedules schedules;

    ScheduleTools(Schedules schedules) {
        this.schedules = schedules;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.reading("schedules()", "List your cron schedules and how each last went.", this::list),
                Tool.changing(
                                "set_schedule(name, cron?, prompt?, target?, state?)",
                                "Recurring task. target: director|chat|subconscious. state: on|paused|removed",
                                this::set)
                        .confirmed(this::ask));
    }

    private Uni<ToolResult> list(ToolUse use) {
        return schedules
                .of(use.caller().agent())
                .map(all -> ToolResult.done(
                        all.size() == 1 ? "1 schedule." : all.size() + " schedules.",
                        all.stream().map(ScheduleView::line).collect(Collectors.joining("\n"))));
    }

    /** The question names the whole schedule, and the call is pinned to it, whatever is edited before the answer. */
    private Uni<Optional<Tool.Ask>> ask(ToolUse use) {
        Agent agent = use.caller().agent();
        if (removes(use)) {
            return schedules
                    .get(agent, use.text("name"))
                    .map(found -> Optional.of(
                            new Tool.Ask("Remove the schedule %s (%s)?".formatted(found.name(), found.words()), use)));
        }
        return schedules
                .preview(agent, use.caller().channel(), use.text("name"), change(use))
                .map(view -> Optional.of(new Tool.Ask(
                        "Set the schedule %s%s? %s (%s), on the channel %s, this goes to %s: \"%s\""
                                .formatted(
                                        view.name(),
                                        view.paused() ? ", paused" : "",
                                        view.words(),
                                        view.zone(),
                                        view.channel(),
                                        view.target().words(),
                                        view.prompt()),
                        use.with("cron", view.cron())
                                .with("prompt", view.prompt())
                                .with("target", view.target().label())
                                .with("state", (view.paused() ? Wanted.PAUSED : Wanted.ON).label()))));
    }

    private Uni<ToolResult> set(ToolUse use) {
        Agent agent = use.caller().agent();
        String name = use.text("name");
        if (removes(use)) {
            return schedules.remove(agent, name).replaceWith(ToolResult.done("The schedule is removed."));
        }
        return schedules
                .set(agent, use.caller().channel(), name, change(use))
                .map(view -> ToolResult.done("The schedule %s is set.".formatted(view.name()), view.line()));
    }

    private static boolean removes(ToolUse use) {
        return wanted(use).equals(Optional.of(Wanted.REMOVED));
    }

    private static Optional<Wanted> wanted(ToolUse use) {
        return use.optional("state").map(_ -> use.choice("state", Wanted.class));
    }

    private static ScheduleChange change(ToolUse use) {
        return new ScheduleChange(
                use.optional("cron").orElse(null),
                use.optional("prompt").orElse(null),
                use.optional("target")
                        .map(_ -> use.choice("target", Recipient.class))
                        .orElse(null),
                wanted(use).map(state -> state == Wanted.PAUSED).orElse(null));
    }
}
