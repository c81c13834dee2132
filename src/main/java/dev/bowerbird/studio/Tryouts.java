package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.JudgingSettings;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.writing.WritingSettings;
import dev.bowerbird.providers.Models;
import dev.bowerbird.release.Finding;
import dev.bowerbird.release.ReleaseGate;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries variants out on fixed briefs, with the real writer, panel, renderer and release gate. It stores no item. */
@Singleton
public class Tryouts {
    private static final Contest.Terms TO_RANK = terms(new WritingSettings(1, 0));
    private static final Contest.Terms TO_SAMPLE = terms(new WritingSettings(2, 0));
    private static final MediaShelf NO_MEDIA = new MediaShelf(List.of(), Map.of(), Map.of());

    /**
     * How one variant wrote.
     *
     * @param score the panel's mean over the briefs, from 0 to 1; null when any of its scripts has none
     * @param faults why a script of it is missing or failed the quality gate
     */
    public record Place(Variant variant, @Nullable Double score, List<String> faults) {}

    /**
     * One video by a variant.
     *
     * @param video in the media store; null when there was no script that passed
     * @param findings why it could not be released; none when it could
     */
    @RegisterForReflection
    public record Sample(@Nullable Video video, String title, String script, List<String> findings) {}

    private record Written(Contest contest, Item item, Attempt attempt) {
        Optional<Attempt.Entry> best() {
            return attempt.entries().stream().findFirst();
        }

        List<String> faults() {
            return best().map(Attempt.Entry::faults).orElse(attempt.failures());
        }
    }

    private final ExplainerWriter explainers;
    private final FixedBriefs briefs;
    private final Staging staging;
    private final Camera camera;
    private final ReleaseGate gate;
    private final Clock clock;

    Tryouts(ExplainerWriter explainers, Staging staging, Camera camera, Tools tools, MediaStore media, Clock clock) {
        this.explainers = explainers;
        this.briefs = new FixedBriefs(explainers);
        this.staging = staging;
        this.camera = camera;
        this.gate = new ReleaseGate(tools, media);
        this.clock = clock;
    }

    /**
     * Best first: those without faults, by score, and equals in their given order. Each writes one script for each of two
     * briefs, or for one when thrifty. Fails with {@link WorkFailedException} when the writer's model does not answer.
     */
    public Uni<List<Place>> rank(List<Variant> variants, Models models) {
        return Joins.all(
                        variants.stream().map(variant -> place(variant, models)).toList())
                .map(places -> places.stream()
                        .sorted(Comparator.comparing(
                                        (Place place) -> !place.faults().isEmpty())
                                .thenComparingDouble(place -> -Objects.requireNonNullElse(place.score(), 0.0)))
                        .toList());
    }

    /** Fails with {@link WorkFailedException} when a model or a tool does, which is not the variant's fault. */
    public Uni<Sample> sample(Variant variant, Models models) {
        return Workers.blocking(() -> briefs.sky(variant))
                .chain(assignment -> write(assignment, TO_SAMPLE, models))
                .chain(first -> first.faults().isEmpty()
                        ? Uni.createFrom().item(first)
                        : attempt(first.contest(), first.item()))
                .chain(written -> Workers.blocking(() -> film(written)));
    }

    private Uni<Place> place(Variant variant, Models models) {
        return Workers.blocking(() -> models.thrifty()
                        ? List.of(briefs.sky(variant))
                        : List.of(briefs.sky(variant), briefs.explainer(variant)))
                .chain(assignments -> Joins.all(assignments.stream()
                        .map(assignment -> write(assignment, TO_RANK, models))
                        .toList()))
                .map(scripts -> {
                    List<Scorecard> cards = scripts.stream()
                            .flatMap(script -> script.best().map(Attempt.Entry::scorecard).stream())
                            .toList();
                    Double score = cards.size() < scripts.size()
                            ? null
                            : cards.stream().collect(Collectors.averagingDouble(Scorecard::mean));
                    return new Place(
                            variant,
                            score,
                            scripts.stream()
                                    .flatMap(script -> script.faults().stream())
                                    .distinct()
                                    .toList());
                });
    }

    private Uni<Written> write(Assignment assignment, Contest.Terms terms, Models models) {
        Contest contest = new Contest(assignment, terms, models, explainers, List.of());
        Item item = FixedBriefs.begin(assignment, clock.instant());
        return contest.prepare(item.work()).chain(work -> attempt(contest, item.with(work)));
    }

    private static Uni<Written> attempt(Contest contest, Item item) {
        return contest.attempt(item, nothingRecent(item)).map(round -> {
            if (!round.answered()) {
                throw new WorkFailedException("The writer gave no script for the tryout. "
                        + String.join(" ", round.attempt().failures()));
            }
            return new Written(contest, item.with(item.work().with(round.attempt())), round.attempt());
        });
    }

    private Sample film(Written written) throws IOException {
        Optional<Attempt.Entry> winner = written.attempt().winner();
        if (winner.isEmpty()) {
            return new Sample(
                    null,
                    "",
                    "",
                    Stream.concat(
                                    Stream.of("It wrote no script that passed the quality gate."),
                                    written.faults().stream())
                            .toList());
        }
        Item staged = staging.stage(
                written.item(), winner.get(), written.contest().assignment(), NO_MEDIA, nothingRecent(written.item()));
        Item filmed = camera.film(staged, _ -> {});
        return new Sample(
                filmed.video(),
                filmed.draft().title(),
                filmed.draft().text(),
                gate.inspect(filmed).stream().map(Finding::sentence).toList());
    }

    private static RecentScripts nothingRecent(Item item) {
        return new RecentScripts(item.slot().date(), List.of(), Likeness.OF_WORDS);
    }

    private static Contest.Terms terms(WritingSettings writing) {
        return new Contest.Terms(
                writing, JudgingSettings.DEFAULT, () -> Uni.createFrom().voidItem());
    }
}
