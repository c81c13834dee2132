package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.publishing.Aired;
import dev.bowerbird.publishing.youtube.Analytics;
import dev.bowerbird.publishing.youtube.Analytics.Days;
import dev.bowerbird.publishing.youtube.Analytics.Totals;
import dev.bowerbird.publishing.youtube.Hosted;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.signals.audience.Audience;
import dev.bowerbird.signals.audience.DailyViews;
import dev.bowerbird.signals.audience.Search;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One reading of a channel's figures from the Analytics API. */
final class Scoring {
    private static final int LONGEST_SHORT_SECONDS = 180;

    /** Each day of publication takes a call, so a long back catalog is read over several refreshes. */
    private static final int MOST_DAYS = 60;

    private static final int SEARCH_DAYS = 28;
    private static final int VIEW_DAYS = 90;
    private static final int MOST_FOLLOWED = 20;

    /** How many videos got figures, how many have still to be asked for, and what the owner should know. */
    record Result(int read, int waiting, List<String> notes) {
        static Result skipped(String why) {
            return new Result(0, 0, List.of(why));
        }
    }

    /** {@code own} is null for an adopted video. */
    private record Candidate(String id, Days days, @Nullable Aired own) {
        ApiData.Settled settled() {
            return new ApiData.Settled(id, own == null ? null : own.item().id());
        }
    }

    private record Read(Candidate video, List<Measure> measures) {}

    private final Channel channel;
    private final Analytics analytics;
    private final Observations observations;
    private final Retentions retentions;
    private final RefreshStore store;
    private final Instant now;

    Scoring(
            Channel channel,
            Analytics analytics,
            Observations observations,
            Retentions retentions,
            RefreshStore store,
            Instant now) {
        this.channel = channel;
        this.analytics = analytics;
        this.observations = observations;
        this.retentions = retentions;
        this.store = store;
        this.now = now;
    }

    Uni<Result> score(List<Hosted> hosted, List<Aired> aired) {
        Map<String, Aired> own = aired.stream().collect(Collectors.toMap(Aired::videoId, video -> video));
        return store.apiData(channel)
                .map(data -> candidates(hosted, own, data.orElse(ApiData.NONE)))
                .chain(candidates -> Horizon.read(analytics, now)
                        .chain(horizon -> measure(candidates, horizon)
                                .chain(read -> extras(read, hosted, horizon)
                                        .map(notes -> new Result(
                                                withFigures(read), candidates.size() - read.size(), notes)))));
    }

    /** The studio's own come first, and then the newest. */
    private static List<Candidate> candidates(List<Hosted> hosted, Map<String, Aired> own, ApiData data) {
        return hosted.stream()
                .filter(video -> own.containsKey(video.id()) || isShort(video))
                .flatMap(video -> video
                        .publicSince()
                        .map(since -> new Candidate(video.id(), FirstDays.of(since), own.get(video.id())))
                        .stream())
                .filter(video -> !data.settled().contains(video.settled()))
                .sorted(Comparator.comparing((Candidate video) -> video.own() != null)
                        .thenComparing(video -> video.days().first())
                        .reversed())
                .toList();
    }

    private static boolean isShort(Hosted video) {
        return video.seconds() != null && video.seconds() <= LONGEST_SHORT_SECONDS;
    }

    private Uni<List<Read>> measure(List<Candidate> candidates, Horizon horizon) {
        List<List<Candidate>> byDay = candidates.stream()
                .filter(video -> horizon.covers(video.days()))
                .collect(Collectors.groupingBy(Candidate::days, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .limit(MOST_DAYS)
                .toList();
        return Joins.inTurn(byDay, this::measureAlike)
                .map(all -> all.stream().flatMap(List::stream).toList());
    }

    private Uni<List<Read>> measureAlike(List<Candidate> videos) {
        return analytics
                .totals(
                        videos.stream().map(Candidate::id).toList(),
                        videos.getFirst().days())
                .map(totals -> videos.stream()
                        .map(video -> new Read(video, measuresOf(video, totals)))
                        .toList())
                .call(read -> Joins.inTurn(read, this::keep));
    }

    private List<Measure> measuresOf(Candidate video, List<Totals> totals) {
        return totals.stream()
                .filter(row -> row.video().equals(video.id()))
                .findFirst()
                .map(row -> FirstDays.measures(row, now))
                .orElse(List.of());
    }

    private Uni<Observation> keep(Read read) {
        return observations.change(channel.id(), read.video().id(), known -> {
            Observation measured = known;
            for (Measure measure : read.measures()) {
                measured = measured.with(measure);
            }
            return measured;
        });
    }

    /** Fitness does without these, so a failure is only noted. A video is not settled until its curve was asked for. */
    private Uni<List<String>> extras(List<Read> read, List<Hosted> hosted, Horizon horizon) {
        Set<ApiData.Settled> settled = read.stream()
                .filter(each ->
                        horizon.settles(each.video().days(), !each.measures().isEmpty()))
                .map(each -> each.video().settled())
                .collect(Collectors.toSet());
        Uni<?> curves = Joins.inTurn(read, this::curve)
                .chain(() -> store.changeApiData(channel, data -> data.settling(settled)));
        return noting("The retention curves", curves)
                .chain(first -> noting("The searches and daily views", habits(hosted, horizon))
                        .map(second ->
                                Stream.concat(first.stream(), second.stream()).toList()));
    }

    private Uni<Void> curve(Read read) {
        Aired own = read.video().own();
        if (own == null || Fitness.usable(read.measures(), Measure.Kind.APV).isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        Days days = read.video().days();
        return analytics.retention(own.videoId(), days).chain(ratios -> retentions.keep(own, days.first(), ratios));
    }

    private Uni<?> habits(List<Hosted> hosted, Horizon horizon) {
        return analytics
                .searches(horizon.latest(SEARCH_DAYS))
                .map(searches -> searches.entrySet().stream()
                        .map(search -> new Search(search.getKey(), search.getValue()))
                        .toList())
                .chain(searches -> dailyViews(hosted, horizon).map(views -> new Audience.Habits(searches, views)))
                .chain(habits -> store.changeApiData(channel, data -> data.with(habits, now)));
    }

    private Uni<List<DailyViews>> dailyViews(List<Hosted> hosted, Horizon horizon) {
        Days days = horizon.latest(VIEW_DAYS);
        return analytics
                .top(days, MOST_FOLLOWED)
                .map(top -> hosted.stream()
                        .filter(video ->
                                top.contains(video.id()) && video.publicSince().isPresent())
                        .toList())
                .chain(followed -> Joins.inTurn(
                        followed,
                        video -> analytics
                                .dailyViews(video.id(), days)
                                .map(views -> new DailyViews(video.title(), upTo(horizon.finished(), views)))));
    }

    /** A finished day without a row had no views, and the signal needs to know where the figures end. */
    private static Map<LocalDate, Long> upTo(LocalDate finished, Map<LocalDate, Long> views) {
        Map<LocalDate, Long> all = new HashMap<>(views);
        all.putIfAbsent(finished, 0L);
        return all;
    }

    private static Uni<List<String>> noting(String what, Uni<?> work) {
        return work.replaceWith(List.<String>of())
                .onFailure(YouTubeException.is(
                        YouTubeException.Kind.OUTAGE, YouTubeException.Kind.QUOTA, YouTubeException.Kind.OTHER))
                .recoverWithItem(failure -> List.of("%s could not be read. %s".formatted(what, failure.getMessage())));
    }

    private static int withFigures(List<Read> read) {
        return (int) read.stream().filter(each -> !each.measures().isEmpty()).count();
    }
}
