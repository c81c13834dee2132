package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.ItemPages;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The day and the queue. It has no time of day, so that a step which is run again has the same prompt. */
@Singleton
class StudioBriefing implements Briefing {
    private static final int RANK = 20;
    private static final List<Disposition> COUNTED = List.of(
            Disposition.IN_REVIEW,
            Disposition.PRODUCING,
            Disposition.APPROVED,
            Disposition.SCHEDULED,
            Disposition.BLOCKED,
            Disposition.PARKED,
            Disposition.PRODUCTION_FAILED,
            Disposition.PUBLISH_FAILED);

    private final Channels channels;
    private final ItemPages items;

    StudioBriefing(Channels channels, ItemPages items) {
        this.channels = channels;
        this.items = items;
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        return channels.of(caller)
                .chain(channel -> Joins.all(COUNTED.stream()
                                .map(state -> count(channel, state))
                                .toList())
                        .map(counts -> inWords(
                                channel,
                                counts.stream().flatMap(Optional::stream).toList())))
                // The owner can still talk while a channel's settings are wrong.
                .onFailure(BadInputException.class)
                .recoverWithItem(Failures::describe)
                .map(text -> List.of(new Section("now", RANK, text)));
    }

    private Uni<Optional<String>> count(Channel channel, Disposition state) {
        return items.count(channel.id(), List.of(state))
                .map(count -> Optional.of("%d%s %s"
                                .formatted(count, count == ItemPages.MOST_COUNTED ? " or more" : "", state.label()))
                        .filter(_ -> count > 0));
    }

    private String inWords(Channel channel, List<String> counts) {
        LocalDate today = channels.today(channel);
        return "Today is %s %s. Channel: %s, %s. Queue: %s."
                .formatted(
                        today.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                        today,
                        channel.id(),
                        channel.pace().inWords(),
                        counts.isEmpty() ? "empty" : String.join(", ", counts));
    }
}
