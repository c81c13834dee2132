package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.credit.Attribution;
import dev.bowerbird.harness.credit.Crediting;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Video;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.publishing.Publications;
import dev.bowerbird.signals.ImportedViews;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes exports from YouTube Studio into a channel's observations. */
@Singleton
public class Imports {
    private static final int WRITES_AT_ONCE = 8;

    private record Step(ExportRow row, Intake.Result result, boolean changes) {}

    private final Observations observations;
    private final Closures closures;
    private final Crediting crediting;
    private final Publications publications;
    private final ItemStore items;
    private final StudioFolder studio;
    private final Clock clock;

    Imports(
            Observations observations,
            Closures closures,
            Crediting crediting,
            Publications publications,
            ItemStore items,
            StudioFolder studio,
            Clock clock) {
        this.observations = observations;
        this.closures = closures;
        this.crediting = crediting;
        this.publications = publications;
        this.items = items;
        this.studio = studio;
        this.clock = clock;
    }

    /**
     * Safe to repeat, so an import that was cut short is finished by running it again. A closed channel refuses it.
     *
     * @param exported the day on which the export was made; null for today
     */
    public Uni<Receipt> take(Channel channel, Export export, @Nullable LocalDate exported) {
        LocalDate today = LocalDate.ofInstant(clock.instant(), channel.zone());
        // The owner's own day can be one ahead of the channel's.
        if (exported != null && exported.isAfter(today.plusDays(1))) {
            return Uni.createFrom()
                    .failure(new BadInputException(
                            "The export cannot have been made on %s, as today is %s.".formatted(exported, today)));
        }
        Intake intake = new Intake(
                exported == null || exported.isAfter(today) ? today : exported,
                channel.zone(),
                export.rows().stream().anyMatch(row -> row.uploaded() != null));
        return closures.requireOpen(channel.id())
                .chain(() -> known(channel, export.rows()))
                .chain(known -> crediting
                        .attribution(channel, List.copyOf(known.values()))
                        .chain(made -> Workers.blocking(() -> plan(export.rows(), known, intake, made))
                                .call(steps -> write(channel, steps, intake, made))))
                .chain(steps -> proposedLinks(channel)
                        .chain(links ->
                                Workers.blocking(() -> receipt(export, steps, keepChart(channel, export), links))));
    }

    /** Worked out afresh from what is stored, so one that is confirmed by any route is gone. */
    public Uni<List<ProposedLink>> proposedLinks(Channel channel) {
        return publications
                .open(channel)
                .map(open -> open.stream()
                        .filter(Imports::awaitsAVideo)
                        .map(Publication::item)
                        .toList())
                .chain(ids -> Joins.inTurn(ids, items::get))
                .chain(waiting -> waiting.isEmpty()
                        ? Uni.createFrom().item(List.of())
                        : observations
                                .of(channel.id())
                                .chain(videos -> Workers.blocking(() -> ProposedLink.among(
                                        waiting.stream()
                                                .flatMap(Imports::unlinked)
                                                .toList(),
                                        videos.stream()
                                                .filter(video -> video.origin() == null)
                                                .toList()))));
    }

    private static boolean awaitsAVideo(Publication publication) {
        return publication.state() == Publication.State.EXPORTED
                || publication.state() == Publication.State.WAITING
                || publication.state() == Publication.State.REFUSED;
    }

    private static Stream<ProposedLink.Unlinked> unlinked(Item item) {
        return Stream.ofNullable(item.video())
                .map(Video::seconds)
                .map(seconds ->
                        new ProposedLink.Unlinked(item.id(), item.draft().title(), seconds));
    }

    /** By video, with a blank one for each that is new. */
    private Uni<Map<String, Observation>> known(Channel channel, List<ExportRow> rows) {
        return observations.of(channel.id()).map(all -> {
            Map<String, Observation> known = rows.stream()
                    .collect(Collectors.toMap(
                            ExportRow::videoId, row -> Observation.blank(channel.id(), row.videoId())));
            all.forEach(video -> known.replace(video.videoId(), video));
            return known;
        });
    }

    private static List<Step> plan(
            List<ExportRow> rows, Map<String, Observation> known, Intake intake, Attribution made) {
        return rows.stream()
                .map(row -> {
                    Observation before = Objects.requireNonNull(known.get(row.videoId()));
                    Intake.Result result = taken(row, before, intake, made);
                    return new Step(row, result, !result.video().equals(before));
                })
                .toList();
    }

    /** The credit comes first, since it can give the date, and again after, since a first result can earn it. */
    private static Intake.Result taken(ExportRow row, Observation known, Intake intake, Attribution made) {
        Intake.Result result = intake.apply(row, made.of(known));
        return new Intake.Result(made.of(result.video()), result.whySkipped());
    }

    /** Each change is worked out again from what is stored by then, since a refresh may be writing too. */
    private Uni<Void> write(Channel channel, List<Step> steps, Intake intake, Attribution made) {
        return Multi.createFrom()
                .iterable(steps)
                .filter(Step::changes)
                .map(Step::row)
                .onItem()
                .transformToUni(row -> observations.change(
                        channel.id(),
                        row.videoId(),
                        stored -> taken(row, stored, intake, made).video()))
                .merge(WRITES_AT_ONCE)
                .onItem()
                .ignoreAsUni();
    }

    private boolean keepChart(Channel channel, Export export) throws IOException {
        return new ImportedViews(studio, channel).keep(export.dailyViews());
    }

    private static Receipt receipt(Export export, List<Step> steps, boolean chartKept, List<ProposedLink> links) {
        List<Step> taken = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>(export.skipped());
        for (Step step : steps) {
            String why = step.result().whySkipped();
            if (why == null) {
                taken.add(step);
            } else {
                skipped.add(new Skipped(step.row().line(), why));
            }
        }
        skipped.sort(Comparator.comparingInt(Skipped::line));
        List<String> notes = new ArrayList<>(export.notes());
        if (chartKept) {
            notes.add("The chart's views by day are kept, to find subjects that did well and are fading.");
        }
        Tally tally = Tally.of(taken.stream().map(step -> step.result().video()).toList(), (int)
                taken.stream().filter(Step::changes).count());
        return new Receipt(taken.stream().map(Step::row).toList(), skipped, notes, tally, links);
    }
}
