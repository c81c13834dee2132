package dev.bowerbird.signals.feed;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.LeadKeys;
import dev.bowerbird.signals.Sensed;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.signals.text.PlainText;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A feed's entries as leads, the newest strongest. */
public final class FeedLeads {
    private static final double WEIGHT = 0.7;
    private static final double DAYS_TO_HALF = 2;

    /** An entry without a date counts as this old, and a day older for each entry above it. */
    private static final double UNDATED_DAYS = 5;

    /** Wrong zones put a fresh entry up to a day ahead. One further ahead is not news yet. */
    private static final double DAYS_OF_SLACK = 1;

    private static final double SHARE_WHEN_AHEAD = 0.25;

    private FeedLeads() {}

    /** Throws {@link BadInputException} for a file that is no feed. */
    public static Sensed of(Download file, String origin, Instant now) throws IOException {
        List<FeedEntry> entries = FeedFile.read(file).stream()
                .filter(entry -> !entry.title().isEmpty())
                .toList();
        List<Signal.Lead> leads = IntStream.range(0, entries.size())
                .mapToObj(position -> lead(entries.get(position), position, origin, now))
                .toList();
        List<String> faults = new ArrayList<>();
        if (leads.isEmpty()) {
            faults.add("it has no entries.");
        }
        if (entries.stream().map(FeedEntry::title).anyMatch(PlainText::isGarbled)) {
            faults.add("some titles are garbled, as it is not in the encoding that it declares. Save it as UTF-8.");
        }
        return new Sensed(leads, faults);
    }

    private static Signal.Lead lead(FeedEntry entry, int position, String origin, Instant now) {
        // Some feeds give every entry one id or one link, so neither is enough to tell entries apart.
        String identity = entry.id().isEmpty() ? String.valueOf(entry.link()) : entry.id();
        return new Signal.Lead(
                Signal.Lead.Kind.FEED,
                origin,
                LeadKeys.of(Signal.Lead.Kind.FEED, identity + "\n" + entry.title()),
                entry.title(),
                entry.title(),
                entry.summary(),
                strength(entry.published(), position, now),
                entry.link(),
                null);
    }

    private static double strength(@Nullable Instant published, int position, Instant now) {
        double days = published == null
                ? UNDATED_DAYS + position
                : Duration.between(published, now).toSeconds() / 86_400.0;
        return days < -DAYS_OF_SLACK ? SHARE_WHEN_AHEAD * aged(-days) : aged(Math.max(0, days));
    }

    /** A hyperbola, so that entries which are years old still rank by age. */
    private static double aged(double days) {
        return WEIGHT / (1 + days / DAYS_TO_HALF);
    }
}
