package dev.bowerbird.judging.calibration;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.JudgedItems;
import dev.bowerbird.production.formats.Formats;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Objects;

/** Reads what calibration rests on. Nothing but the ratings is stored: all else is worked out afresh. */
@Singleton
public class Calibrations {
    private final GoldSet goldSet;
    private final JudgedItems items;
    private final AudienceResults audience;
    private final Settings settings;
    private final Clock clock;

    Calibrations(GoldSet goldSet, JudgedItems items, AudienceResults audience, Settings settings, Clock clock) {
        this.settings = settings;
        this.goldSet = goldSet;
        this.items = items;
        this.audience = audience;
        this.clock = clock;
    }

    /** For a cycle. */
    public Uni<Calibration> of(String channel) {
        return Uni.combine()
                .all()
                .unis(goldSet.of(channel), revisions(channel))
                .withUni(
                        (gold, revisions) -> Workers.blocking(() -> new Calibration(gold, revisions, clock.instant())));
    }

    public Uni<CalibrationReport> report(String channel) {
        return Uni.combine()
                .all()
                .unis(goldSet.of(channel), revisions(channel), outcomes(channel), attempts(channel))
                .withUni((gold, revisions, outcomes, attempts) -> Workers.blocking(() -> CalibrationReport.of(
                        channel,
                        Formats.madeBy(settings, settings.channel(channel)),
                        gold,
                        revisions,
                        outcomes,
                        BoutReport.of(attempts),
                        clock.instant())));
    }

    private Uni<List<Revision>> revisions(String channel) {
        return items.decided(channel)
                .map(decided -> decided.reversed().stream()
                        .flatMap(item -> Revision.of(item).stream())
                        .toList());
    }

    private Uni<List<Outcome>> outcomes(String channel) {
        return audience.fitnessByItem(channel)
                .chain(fitness -> items.withMarks(channel, fitness.keySet())
                        .map(published -> published.stream()
                                .flatMap(item -> Revision.lastReviewed(item).stream())
                                .map(aired -> new Outcome(
                                        aired.category(),
                                        aired.scorecard(),
                                        Objects.requireNonNull(fitness.get(aired.item()))))
                                .toList()));
    }

    private Uni<List<Attempt>> attempts(String channel) {
        return items.withBouts(channel)
                .map(found -> found.stream()
                        .flatMap(item -> item.work().attempts().stream())
                        .toList());
    }
}
