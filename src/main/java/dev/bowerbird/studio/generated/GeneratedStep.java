package dev.bowerbird.studio.generated;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Generation.Screening;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.media.StillWaiting;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.generators.Commissioned;
import dev.bowerbird.providers.generators.GeneratorSettings;
import dev.bowerbird.providers.generators.SafetyCheck;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.JobStore;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.render.picture.SampledFrames;
import dev.bowerbird.render.tool.Ffmpeg;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Has pictures, clips and models made for the scenes that lack one, and has each checked before it is used. */
@Singleton
class GeneratedStep implements MediaStep {
    private static final Screening NO_CHECK =
            new Screening(Screening.Result.UNCHECKED, "", "None is set up under generators.safety.");

    private final Settings settings;
    private final Jobs jobs;
    private final JobStore store;
    private final MediaServices services;
    private final MediaStore media;
    private final Tools tools;
    private final Clock clock;

    GeneratedStep(
            Settings settings,
            Jobs jobs,
            JobStore store,
            MediaServices services,
            MediaStore media,
            Tools tools,
            Clock clock) {
        this.settings = settings;
        this.jobs = jobs;
        this.store = store;
        this.services = services;
        this.media = media;
        this.tools = tools;
        this.clock = clock;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.GENERATED;
    }

    @Override
    public Uni<Result> apply(Order order) {
        Item item = order.item();
        return Workers.blocking(() -> GeneratorSettings.read(settings, order.channel()))
                .chain(bound -> bound.generators().isEmpty()
                        ? Uni.createFrom().item(result(item, bound, List.of()))
                        : store.of(item.id())
                                .map(earlier -> Wants.of(
                                        item,
                                        bound,
                                        earlier.stream().map(Job::id).collect(Collectors.toSet())))
                                .chain(wants -> make(item, wants, bound))
                                .map(deliveries -> result(item, bound, deliveries)));
    }

    /** All are ordered before any is waited for, and nothing is checked until all have ended. */
    private Uni<List<Delivery>> make(Item item, List<Want> wants, GeneratorSettings bound) {
        return Joins.all(wants.stream()
                        .map(want ->
                                jobs.run(want.order(item), want.generator().maker(want.commission()), bound.patience()))
                        .toList())
                .invoke(made -> requireEnded(made, bound.giveUp()))
                .chain(made -> Joins.all(IntStream.range(0, wants.size())
                        .mapToObj(index -> deliver(item, wants.get(index), made.get(index), bound))
                        .toList()));
    }

    private void requireEnded(List<Job> made, Duration giveUp) {
        List<String> awaited = made.stream()
                .filter(job -> job.state().open()
                        && clock.instant().isBefore(job.created().plus(giveUp)))
                .map(Job::sentence)
                .toList();
        if (!awaited.isEmpty()) {
            throw new StillWaiting("%s The video waits for it. To go on without it, cancel the job."
                    .formatted(String.join(" ", awaited)));
        }
    }

    private Uni<Delivery> deliver(Item item, Want want, Job job, GeneratorSettings bound) {
        if (job.state() != Job.State.DONE) {
            return Uni.createFrom().item(new Delivery.Lacking(want, job.sentence()));
        }
        SafetyCheck check = bound.check();
        // The frames are taken even with no check, since that shows whether the file can be used at all.
        return Workers.blocking(() -> frames(job))
                .chain(frames -> check == null
                        ? Uni.createFrom().item(NO_CHECK)
                        : check.screen(services.charged(item.slot().channel(), item.id()), frames))
                .map(screening -> judged(want, job, screening))
                .onFailure(BadInputException.class)
                .recoverWithItem(failure -> new Delivery.Lacking(want, Failures.describe(failure)));
    }

    private List<byte[]> frames(Job job) {
        try {
            return SampledFrames.of(media.path(job.file()), new Ffmpeg(tools));
        } catch (IOException e) {
            throw new BadInputException("What job %s made cannot be used: %s.".formatted(job.id(), e.getMessage()), e);
        }
    }

    private static Delivery judged(Want want, Job job, Screening screening) {
        if (screening.result() == Screening.Result.FLAGGED) {
            return new Delivery.Lacking(want, screening.detail());
        }
        Commissioned asked = want.commission();
        return new Delivery.Usable(
                want,
                job.file(),
                new Generation(asked.medium(), asked.service(), asked.model(), asked.prompt(), job.id(), screening));
    }

    private static Result result(Item item, GeneratorSettings bound, List<Delivery> deliveries) {
        List<Delivery.Usable> usable = new ArrayList<>();
        List<String> notes = new ArrayList<>(bound.lacks());
        for (Delivery delivery : deliveries) {
            switch (delivery) {
                case Delivery.Usable made -> usable.add(made);
                case Delivery.Lacking(Want want, String why) ->
                    notes.add("Scene %d has no generated %s. %s"
                            .formatted(
                                    want.scene() + 1, want.generator().medium().noun(), why));
            }
        }
        for (Edit.Picture choice : item.produced().chosen()) {
            Edit.Wish wish = choice.generate();
            if (wish != null && bound.of(wish.medium()).isEmpty()) {
                notes.add("Line %d has no generated %s, because no generator is bound for that."
                        .formatted(choice.line(), wish.medium().noun()));
            }
        }
        return new Result(Placing.of(item.produced(), usable, bound.label()), notes);
    }
}
