package dev.bowerbird.signals;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.signals.audience.Audience;
import dev.bowerbird.signals.audience.CatalogGaps;
import dev.bowerbird.signals.audience.DailyViewsFile;
import dev.bowerbird.signals.audience.EngagementDecay;
import dev.bowerbird.signals.audience.SearchLog;
import dev.bowerbird.signals.calendar.CalendarLeads;
import dev.bowerbird.signals.feed.FeedLeads;
import dev.bowerbird.signals.wikipedia.Edition;
import dev.bowerbird.signals.wikipedia.OnThisDay;
import dev.bowerbird.signals.wikipedia.PageViews;
import dev.bowerbird.signals.wikipedia.Wikimedia;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Senses a channel's sources outside the sky and the library, all at once. */
@Singleton
public class Leads {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(40);
    private static final int AT_ONCE = 6;
    private static final int MOST_OF_A_SOURCE = 25;
    private static final double LEAST_STRENGTH = 0.03;
    private static final String ANALYTICS = "YouTube Analytics";

    private final StudioFolder studio;
    private final Settings settings;
    private final Fetcher fetcher;
    private final Wikimedia wikimedia;
    private final Audience audience;

    /** Without the database, and so without the channel's own audience. */
    public Leads(StudioFolder studio, Settings settings, Fetcher fetcher, Wikimedia wikimedia) {
        this(studio, settings, fetcher, wikimedia, Audience.NONE);
    }

    @Inject
    public Leads(StudioFolder studio, Settings settings, Fetcher fetcher, Wikimedia wikimedia, Audience audience) {
        this.audience = audience;
        this.studio = studio;
        this.settings = settings;
        this.fetcher = fetcher;
        this.wikimedia = wikimedia;
    }

    /**
     * The leads of the configured sources that are worth a thought: of each source the strongest, one for each
     * subject. It never fails; a source that does is named among the failures.
     *
     * @param catalogTopics what the channel has videos about, against which searches are gaps
     * @param covered the keys of leads that have a video
     */
    public Uni<Sensed> sense(Channel channel, Instant now, List<String> catalogTopics, Set<String> covered) {
        return Workers.blocking(() -> configured(channel, now, catalogTopics))
                .chain(Leads::together)
                .map(readings -> Sensed.merged(readings.stream()
                        .map(reading -> shortlist(reading.sensed(), covered))
                        .toList()))
                .onFailure()
                .recoverWithItem(failure -> new Sensed(List.of(), List.of(Failures.describe(failure))));
    }

    /** Every lead, however weak, of feeds and calendars that the owner names. Paths are read from the given folder. */
    public Uni<List<Reading>> read(
            Channel channel, Instant now, List<String> feeds, List<String> calendars, Path folder) {
        return together(feedsAndCalendars(channel, now, feeds, calendars, folder));
    }

    private List<Uni<Reading>> configured(Channel channel, Instant now, List<String> catalogTopics) {
        SignalSettings wanted = SignalSettings.of(settings, channel);
        LocalDate today = LocalDate.ofInstant(now, channel.zone());
        List<Uni<Reading>> sources = feedsAndCalendars(
                channel,
                now,
                SignalSettings.filled(wanted.feeds()),
                SignalSettings.filled(wanted.calendars()),
                studio.root());
        if (wanted.searchLog() != null && !wanted.searchLog().isBlank()) {
            sources.add(source(
                    "Search log",
                    new Location(wanted.searchLog(), studio.root()),
                    (file, name) -> Sensed.of(
                            CatalogGaps.among(SearchLog.read(file), catalogTopics, channel.language(), name))));
        }
        ImportedViews imported = new ImportedViews(studio, channel);
        if (imported.exist()) {
            sources.add(guarded("Imported views", () -> Workers.blocking(() -> imported.fading(today))));
        }
        if (wanted.dailyViews() != null && !wanted.dailyViews().isBlank()) {
            sources.add(source(
                    "Daily views",
                    new Location(wanted.dailyViews(), studio.root()),
                    (file, name) -> EngagementDecay.among(DailyViewsFile.read(file), today, name)));
        }
        sources.add(guarded(
                ANALYTICS,
                () -> audience.of(channel)
                        .chain(habits -> Workers.blocking(() -> ofHabits(habits, catalogTopics, channel, today)))));
        if (wanted.sensesOnThisDay()) {
            sources.add(guarded(
                    "Wikipedia's on-this-day",
                    () -> new OnThisDay(wikimedia, Edition.of(settings, channel)).sense(today, channel.zone())));
        }
        if (wanted.sensesPageViews()) {
            sources.add(guarded(
                    "Wikipedia's page views",
                    () -> new PageViews(wikimedia, Edition.of(settings, channel)).sense(now)));
        }
        return sources;
    }

    /** Stale figures are no fault of the owner's to report, as a stale file is. */
    private static Sensed ofHabits(
            Audience.Habits habits, List<String> catalogTopics, Channel channel, LocalDate today) {
        return Sensed.merged(List.of(
                Sensed.of(CatalogGaps.among(habits.searches(), catalogTopics, channel.language(), ANALYTICS)),
                Sensed.of(
                        EngagementDecay.among(habits.views(), today, ANALYTICS).leads())));
    }

    private List<Uni<Reading>> feedsAndCalendars(
            Channel channel, Instant now, List<String> feeds, List<String> calendars, Path folder) {
        List<Uni<Reading>> sources = new ArrayList<>();
        for (String feed : feeds) {
            sources.add(source("Feed", new Location(feed, folder), (file, name) -> FeedLeads.of(file, name, now)));
        }
        for (String calendar : calendars) {
            sources.add(source(
                    "Calendar",
                    new Location(calendar, folder),
                    (file, name) -> CalendarLeads.of(file, name, channel, now)));
        }
        return sources;
    }

    private interface Format {
        Sensed read(Download file, String name) throws IOException;
    }

    private Uni<Reading> source(String kind, Location location, Format format) {
        return guarded(
                kind + " " + location.name(),
                () -> location.load(fetcher).chain(file -> Workers.blocking(() -> format.read(file, location.name()))));
    }

    private static Uni<Reading> guarded(String name, Supplier<Uni<Sensed>> source) {
        UnaryOperator<String> named = fault -> name + ": " + fault;
        return Workers.blocking(source::get)
                .chain(sensing -> sensing)
                .ifNoItem()
                .after(TIME_LIMIT)
                .failWith(() -> new WorkFailedException("it took over %d seconds.".formatted(TIME_LIMIT.toSeconds())))
                .map(sensed -> new Reading(
                        name,
                        new Sensed(
                                sensed.leads(),
                                sensed.failures().stream().map(named).toList()),
                        null))
                .onFailure()
                .recoverWithItem(failure -> new Reading(
                        name, new Sensed(List.of(), List.of(named.apply(Failures.describe(failure)))), failure));
    }

    private static Uni<List<Reading>> together(List<Uni<Reading>> sources) {
        return sources.isEmpty()
                ? Uni.createFrom().item(List.of())
                : Uni.join().all(sources).usingConcurrencyOf(AT_ONCE).andFailFast();
    }

    private static Sensed shortlist(Sensed sensed, Set<String> covered) {
        Set<String> subjects = new HashSet<>();
        return new Sensed(
                sensed.leads().stream()
                        .filter(lead -> lead.strength() >= LEAST_STRENGTH)
                        // Before the covered ones go, or a daily event would offer its next day at once.
                        .filter(lead -> subjects.add(lead.subject()))
                        .filter(lead -> !covered.contains(lead.key()))
                        .limit(MOST_OF_A_SOURCE)
                        .toList(),
                sensed.failures());
    }
}
