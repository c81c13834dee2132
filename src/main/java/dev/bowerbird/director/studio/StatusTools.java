package dev.bowerbird.director.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Halt;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.ModelSettings;
import dev.bowerbird.review.ReviewSettings;
import dev.bowerbird.studio.calendar.CalendarDay;
import dev.bowerbird.studio.calendar.Calendars;
import dev.bowerbird.studio.driver.Status;
import dev.bowerbird.studio.driver.Timetable;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.Collectors;

/** How the channel stands, and what lies ahead. One tool shows it all, since each takes room in every prompt. */
@Singleton
class StatusTools implements ToolSource {
    private static final int DAYS_AHEAD = 7;

    private enum Part implements Labelled {
        STUDIO,
        BUDGET,
        SCHEDULE,
        TOPICS,
        STEERING
    }

    private final Channels channels;
    private final Timetable timetable;
    private final Calendars calendars;
    private final Ledger ledger;
    private final TopicTools topics;
    private final SteeringTools steering;
    private final Settings settings;

    StatusTools(
            Channels channels,
            Timetable timetable,
            Calendars calendars,
            Ledger ledger,
            TopicTools topics,
            SteeringTools steering,
            Settings settings) {
        this.channels = channels;
        this.timetable = timetable;
        this.calendars = calendars;
        this.ledger = ledger;
        this.topics = topics;
        this.steering = steering;
        this.settings = settings;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.reading(
                "status(of?)",
                "How the studio and its budget stand. of: schedule (of posts), topics (planned) or steering.",
                channels.acting(this::show)));
    }

    private Uni<ToolResult> show(ToolUse use, Channel channel) {
        return switch (use.optional("of").map(_ -> use.choice("of", Part.class)).orElse(Part.STUDIO)) {
            case STUDIO, BUDGET ->
                timetable
                        .status(channel)
                        .chain(status -> ledger.spentToday()
                                .chain(spent -> Workers.blocking(() -> shown(status, spent, channel))));
            case SCHEDULE -> schedule(channel);
            case TOPICS -> topics.show(channel);
            case STEERING -> steering.show(channel);
        };
    }

    private ToolResult shown(Status status, Spend spent, Channel channel) {
        List<String> automatic = ReviewSettings.read(settings, channel).auto().keySet().stream()
                .map(Category::label)
                .sorted()
                .toList();
        return new Lines()
                .add("Next cycle: %s%s"
                        .formatted(
                                status.outlook().inWords(),
                                status.outlook().driven() ? "" : "; no server follows the schedule"))
                .add("Budget: " + channel.pace().inWords())
                .add("Models today: %s, of a cap of %s"
                        .formatted(ReportTools.spend(spent), ReportTools.dollars(ModelSettings.capInMicros(settings))))
                .add("Approved automatically: " + (automatic.isEmpty() ? "nothing" : String.join(", ", automatic)))
                .add(status.halts().stream().map(Halt::sentence), Integer.MAX_VALUE)
                .add(status.backup().inWords())
                .under("%s waiting for the owner on %s."
                        .formatted(Points.count(status.waiting(), "video"), channel.id()));
    }

    private Uni<ToolResult> schedule(Channel channel) {
        LocalDate today = channels.today(channel);
        return calendars.between(channel, today, today.plusDays(DAYS_AHEAD)).map(days -> {
            Lines lines = new Lines();
            for (CalendarDay day : days) {
                String free = day.open().stream()
                        .map(time -> LocalTime.ofInstant(time, channel.zone()).toString())
                        .collect(Collectors.joining(" "));
                lines.add("%s free: %s".formatted(DaySpan.inWords(day.date()), free.isEmpty() ? "none" : free));
                day.videos()
                        .forEach(video -> lines.add("%s \"%s\": %s"
                                .formatted(video.item(), video.title(), VideoLines.posting(video, channel.zone()))));
                day.sky().forEach(event -> lines.add("In the sky: " + event.name()));
            }
            return lines.under("The posting schedule, in %s.".formatted(channel.zone()));
        });
    }
}
