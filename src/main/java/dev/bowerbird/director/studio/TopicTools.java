package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.ideas.AskedTopic;
import dev.bowerbird.ideas.Topics;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.library.Library;
import dev.bowerbird.review.ReviewSettings;
import dev.bowerbird.studio.batch.KeptTopic;
import dev.bowerbird.studio.batch.ListedTopic;
import dev.bowerbird.studio.batch.TopicStore;
import dev.bowerbird.studio.driver.Timetable;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives slots of the coming days to a topic. It never makes more videos than the budget has. */
@Singleton
class TopicTools implements ToolSource {
    private static final int MOST_AT_ONCE = 14;
    private static final int MOST_LISTED = 30;
    private static final int DAYS_WITHOUT_A_SPAN = 60;

    /** No parameter has this name, so only the gate can set it. */
    private static final String SHOWN_DAYS = "days";

    private final Channels channels;
    private final TopicStore topics;
    private final ItemStore items;
    private final Library library;
    private final Timetable timetable;
    private final Settings settings;

    TopicTools(
            Channels channels,
            TopicStore topics,
            ItemStore items,
            Library library,
            Timetable timetable,
            Settings settings) {
        this.channels = channels;
        this.topics = topics;
        this.items = items;
        this.library = library;
        this.timetable = timetable;
        this.settings = settings;
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.changing(
                        "plan(topic, count?, when?)",
                        "Has count videos made on a topic. when: Friday, next week, a date. Count 0 drops them.",
                        channels.acting((use, channel) -> count(use) == 0 ? drop(use, channel) : plan(use, channel)))
                .confirmed(channels.asking(this::askIfAutomatic)));
    }

    Uni<ToolResult> show(Channel channel) {
        return topics.of(channel.id())
                .map(kept -> new Lines()
                        .add(
                                Stream.concat(
                                                kept.stream().filter(KeptTopic::waits),
                                                kept.reversed().stream().filter(topic -> !topic.waits()))
                                        .map(TopicTools::line),
                                MOST_LISTED)
                        .under("%s waiting."
                                .formatted(Points.count(
                                        kept.stream().filter(KeptTopic::waits).count(), "topic"))));
    }

    private Uni<Optional<Tool.Ask>> askIfAutomatic(ToolUse use, Channel channel) {
        return Workers.blocking(() -> count(use) > 0
                        && !ReviewSettings.read(settings, channel).auto().isEmpty())
                .chain(automatic ->
                        automatic ? days(use, channel) : Uni.createFrom().item(List.<LocalDate>of()))
                .map(days -> days.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Tool.Ask(
                                "Plan %s? %s approves by itself, so this may be published without you."
                                        .formatted(inWords(topic(use), days), channel.id()),
                                use.with(
                                        SHOWN_DAYS,
                                        days.stream().map(LocalDate::toString).collect(Collectors.joining("\n"))))));
    }

    private Uni<ToolResult> plan(ToolUse use, Channel channel) {
        String topic = topic(use);
        return use.optional(SHOWN_DAYS)
                .map(shown -> Uni.createFrom()
                        .item(shown.lines().map(LocalDate::parse).toList()))
                .orElseGet(() -> days(use, channel))
                .chain(days -> days.isEmpty()
                        ? show(channel).map(listed -> ToolResult.done("That is planned already.", listed.data()))
                        : topics.of(channel.id())
                                .chain(kept ->
                                        topics.add(channel.id(), rows(topic, days, kept), channels.today(channel)))
                                .chain(() -> obstacles(topic, channel))
                                .map(obstacles ->
                                        ToolResult.done("Planned %s.%s".formatted(inWords(topic, days), obstacles))));
    }

    /** What is planned on the topic in that span counts, so that asking again adds nothing. */
    private Uni<List<LocalDate>> days(ToolUse use, Channel channel) {
        LocalDate today = channels.today(channel);
        Optional<DaySpan> asked = span(use, today);
        DaySpan span = asked.orElse(new DaySpan(today, today.plusDays(DAYS_WITHOUT_A_SPAN)));
        if (span.last().isBefore(today) || span.last().isAfter(today.plusYears(2))) {
            throw new BadInputException("%s is not within the next two years. Today is %s."
                    .formatted(span.inWords(), DaySpan.inWords(today)));
        }
        return Uni.combine()
                .all()
                .unis(topics.of(channel.id()), items.between(channel.id(), today.with(DayOfWeek.MONDAY), span.last()))
                .with((kept, made) -> {
                    long planned = kept.stream()
                            .filter(row -> row.waits() || (asked.isPresent() && row.item() != null))
                            .filter(row -> matches(row, topic(use), asked))
                            .count();
                    int wanted = (int) Math.max(0, count(use) - planned);
                    SortedMap<LocalDate, Integer> free =
                            FreeSlots.within(span, channel.pace(), today, datesOf(made), promised(kept));
                    List<LocalDate> days =
                            asked.isPresent() ? FreeSlots.spread(free, wanted) : FreeSlots.earliest(free, wanted);
                    if (days.size() < wanted) {
                        throw new RefusedException(
                                "Nothing was planned. At %s, %s has room for %d more. Ask for fewer or for other days, or raise the budget."
                                        .formatted(channel.pace().inWords(), span.inWords(), days.size()));
                    }
                    return days;
                });
    }

    private Uni<ToolResult> drop(ToolUse use, Channel channel) {
        String topic = topic(use);
        Optional<DaySpan> span = span(use, channels.today(channel));
        return topics.of(channel.id())
                .chain(kept -> Joins.inTurn(
                        kept.stream().filter(row -> matches(row, topic, span)).toList(),
                        row -> topics.drop(channel.id(), row.row())))
                .map(dropped -> dropped.contains(true)
                        ? ToolResult.done("Dropped %s on \"%s\"."
                                .formatted(Points.count(Collections.frequency(dropped, true), "planned video"), topic))
                        : ToolResult.failed(
                                "No video on \"%s\" waits to be made. See status, of: topics.".formatted(topic)));
    }

    /** Sentences on what would keep the videos from being made, each after a space. */
    private Uni<String> obstacles(String topic, Channel channel) {
        return timetable
                .outlook(channel)
                .chain(outlook -> Workers.blocking(() -> {
                    String schedule = outlook.next() != null && outlook.driven()
                            ? ""
                            : " No server is making videos on schedule, so that takes \"bowerbird run\" on those days.";
                    return library.consult(new AskedTopic(topic)::mentionedIn)
                            ? schedule
                            : schedule
                                    + " The library does not mention it, so it needs a sky event or Wikipedia as its source.";
                }));
    }

    private static List<ListedTopic> rows(String topic, List<LocalDate> days, List<KeptTopic> kept) {
        int unused =
                1 + kept.stream().mapToInt(other -> other.row().take()).max().orElse(0);
        return IntStream.range(0, days.size())
                .mapToObj(index ->
                        new ListedTopic(topic, null, VideoSpec.USUAL, days.get(index), null, unused + index, true))
                .toList();
    }

    private static List<LocalDate> datesOf(List<Item> made) {
        return made.stream()
                .filter(item -> item.dub().isEmpty())
                .map(item -> item.slot().date())
                .toList();
    }

    private static List<LocalDate> promised(List<KeptTopic> kept) {
        return kept.stream()
                .filter(KeptTopic::waits)
                .flatMap(row -> Stream.ofNullable(row.row().date()))
                .toList();
    }

    private static boolean matches(KeptTopic kept, String topic, Optional<DaySpan> span) {
        return kept.row().topic().equalsIgnoreCase(topic)
                && span.map(days -> days.holds(kept.row().date())).orElse(true);
    }

    private static Optional<DaySpan> span(ToolUse use, LocalDate today) {
        return use.optional("when").map(typed -> DaySpan.parse(typed, today, DaySpan.Lean.FUTURE));
    }

    private static int count(ToolUse use) {
        return use.number("count", 1, 0, MOST_AT_ONCE);
    }

    private static String topic(ToolUse use) {
        String topic = Topics.admit(use.text("topic"));
        if (topic.isEmpty()) {
            throw new BadInputException("The topic is empty. Name it in a few words.");
        }
        return topic;
    }

    private static String inWords(String topic, List<LocalDate> days) {
        return "%s on \"%s\", to be made %s"
                .formatted(
                        Points.count(days.size(), "video"),
                        topic,
                        days.stream().distinct().map(DaySpan::inWords).collect(Collectors.joining(", ")));
    }

    private static String line(KeptTopic topic) {
        LocalDate date = topic.row().date();
        return "%s: %s"
                .formatted(
                        topic.row().topic(),
                        switch (topic.state()) {
                            case WAITING -> "waits for " + (date == null ? "a free slot" : DaySpan.inWords(date));
                            case BEGUN -> "became " + topic.item();
                            case REFUSED -> "got no video. " + topic.reason();
                        });
    }
}
