package dev.bowerbird.production.music;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.core.Words;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.music.MusicSettings.Origin;
import dev.bowerbird.production.stock.Claims;
import dev.bowerbird.production.stock.Openverse;
import dev.bowerbird.production.stock.Searcher;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.JobOrder;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Calls;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Takes a video's music from each of the channel's origins in turn. A video arrives with the library's next track, if
 * there is one. An origin that fails gives way to the next.
 */
@Singleton
public final class MusicStep implements MediaStep {
    private static final double SLOW_WORDS_A_SECOND = 2.5;
    private static final double SPARE_SECONDS = 3;
    private static final int MOST_DOWNLOADS = 3;

    private final Settings settings;
    private final Searcher.Means means;
    private final BiFunction<String, String, Calls> services;
    private final BiFunction<JobOrder, Maker, Uni<String>> files;
    private final Claims claims = new Claims();
    private final Turns turns = new Turns();

    @Inject
    MusicStep(Settings settings, Searcher.Means means, MediaServices services, Jobs jobs) {
        this(
                settings,
                means,
                services::charged,
                (order, maker) -> jobs.finish(order, maker).map(Job::file));
    }

    /** @param files does a job, and gives its result's name in the media store */
    MusicStep(
            Settings settings,
            Searcher.Means means,
            BiFunction<String, String, Calls> services,
            BiFunction<JobOrder, Maker, Uni<String>> files) {
        this.settings = settings;
        this.means = means;
        this.services = services;
        this.files = files;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.MUSIC;
    }

    @Override
    public Uni<Result> apply(Order order) {
        return Workers.blocking(() -> score(order, MusicSettings.of(settings, order.channel())));
    }

    private Result score(Order order, MusicSettings wanted) {
        Production production = order.production();
        List<String> notes = new ArrayList<>();
        for (Origin origin : turns.take(order, wanted.from())) {
            Optional<String> obstacle = wanted.obstacle(origin, settings, order.channel());
            obstacle.ifPresent(reason -> notes.add("No music came from %s: %s.".formatted(origin.label(), reason)));
            Optional<Production> scored = obstacle.isPresent()
                    ? Optional.empty()
                    : switch (origin) {
                        case LIBRARY -> Backing.of(production).map(_ -> production);
                        case OPENVERSE -> found(order, wanted, notes).map(track -> Backing.with(production, track));
                        case ELEVENLABS -> composed(order, wanted, notes).map(track -> Backing.with(production, track));
                    };
            if (scored.isPresent()) {
                return new Result(scored.get(), notes);
            }
        }
        return new Result(Backing.without(production), notes);
    }

    private Optional<Provenance.Media> found(Order order, MusicSettings wanted, List<String> notes) {
        double seconds = seconds(order.production().storyboard());
        Openverse openverse =
                Openverse.music(settings, order.channel(), seconds).orElseThrow();
        Searcher searcher =
                means.searcher(services.apply(order.channel().id(), order.item().id()));
        List<String> styles = wanted.style() == null
                ? mood(order).searches()
                : List.of(String.join(" ", Similarity.words(wanted.style())));
        Optional<Provenance.Media> track = styles.stream()
                .flatMap(style -> searcher.search(openverse, style + " instrumental").stream())
                .filter(hit -> claims.take(order, hit.work().page()))
                .limit(MOST_DOWNLOADS)
                .flatMap(hit ->
                        searcher
                                .fetch(hit, seconds)
                                .map(stored ->
                                        new Provenance.Media(stored, hit.work().credit()))
                                .stream())
                .findFirst();
        notes.addAll(searcher.notes());
        if (track.isEmpty()) {
            notes.add("Openverse gave no instrumental track that is long enough and new to the channel.");
        }
        return track;
    }

    private Optional<Provenance.Media> composed(Order order, MusicSettings wanted, List<String> notes) {
        String style = Objects.requireNonNullElse(wanted.style(), mood(order).prompt());
        var piece = ElevenMusic.Piece.of(
                order.item().id(), style, seconds(order.production().storyboard()));
        JobOrder job = JobOrder.of(order.channel().id(), order.item().id(), "music", style, piece);
        try {
            String stored = files.apply(job, new ElevenMusic(ElevenMusic.service(settings), piece, wanted.price()))
                    .await()
                    .indefinitely();
            Credit credit = new Credit(
                    ElevenMusic.CREDITED + job.id(),
                    "",
                    "Generated with ElevenLabs",
                    "",
                    "https://elevenlabs.io",
                    Credit.Rights.CLEARED);
            return Optional.of(new Provenance.Media(stored, credit));
        } catch (HaltedException halt) {
            throw halt;
        } catch (WorkFailedException failure) {
            notes.add("No music came from elevenlabs. " + Failures.describe(failure));
            return Optional.empty();
        }
    }

    private static Mood mood(Order order) {
        Item item = order.item();
        return Mood.of(item.idea().category(), item.draft(), item.provenance().genes());
    }

    /** Rather too long than too short, so that the track does not start over. */
    private static double seconds(Storyboard storyboard) {
        return SPARE_SECONDS
                + storyboard.scenes().stream()
                        .mapToDouble(scene -> Math.max(
                                Objects.requireNonNullElse(scene.seconds(), 0.0),
                                Words.count(scene.say()) / SLOW_WORDS_A_SECOND))
                        .sum();
    }
}
