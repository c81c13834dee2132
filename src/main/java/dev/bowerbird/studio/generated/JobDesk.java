package dev.bowerbird.studio.generated;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.generators.Commissioned;
import dev.bowerbird.providers.generators.GeneratorSettings;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.JobStore;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.RunRequest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * What the owner and the driver do with jobs. Only a cycle's media steps send what is paid for, so every result reaches
 * a video by the one road, through the release gate.
 */
@Singleton
public class JobDesk {
    private static final int MOST_LISTED = 200;

    private final Jobs jobs;
    private final JobStore store;
    private final ItemStore items;
    private final MediaServices services;
    private final MediaStore media;
    private final Settings settings;
    private final Clock clock;

    public JobDesk(
            Jobs jobs,
            JobStore store,
            ItemStore items,
            MediaServices services,
            MediaStore media,
            Settings settings,
            Clock clock) {
        this.jobs = jobs;
        this.store = store;
        this.items = items;
        this.services = services;
        this.media = media;
        this.settings = settings;
        this.clock = clock;
    }

    /** Newest first. */
    public Uni<List<JobSummary>> latest(Channel channel) {
        return store.latest(channel.id(), MOST_LISTED).map(this::summaries);
    }

    /** Oldest first. */
    public Uni<List<JobSummary>> ofItem(String item) {
        return store.of(item).map(this::summaries);
    }

    public Uni<JobSummary> show(String id) {
        return store.get(id).map(this::summary);
    }

    /** A service that is at work on it is told, if it can be. */
    public Uni<JobSummary> cancel(String id) {
        return store.get(id)
                .chain(before -> jobs.cancel(id)
                        .chain(job -> isAtAGenerator(before)
                                ? withItsMaker(job, jobs::callOff)
                                : Uni.createFrom().item(job)))
                .map(this::summary);
    }

    public Uni<JobSummary> retry(String id) {
        return jobs.retry(id).map(this::summary);
    }

    /** The edit that asks for something generated for a line. It is refused when nothing could make it. */
    public Uni<Submission> wish(String item, int line, Generation.Medium medium, String prompt) {
        return items.get(item)
                .chain(found -> Workers.blocking(() -> {
                    GeneratorSettings bound = GeneratorSettings.read(
                            settings, settings.channel(found.slot().channel()));
                    if (found.dub().isPresent()) {
                        throw new RefusedException("A dub shows the pictures of its original. Ask for it there.");
                    }
                    if (bound.of(medium).isEmpty()) {
                        throw new RefusedException(
                                "No generator is bound for that. Set generators.%s and its key: see docs/generators.md. %s"
                                        .formatted(medium.label(), String.join(" ", bound.lacks()))
                                        .strip());
                    }
                    Edit edit = new Edit(
                            null, List.of(), List.of(new Edit.Picture(line, "", new Edit.Wish(medium, prompt))));
                    return new Submission(Decision.Kind.EDIT, "", Submission.OWNER, null, edit, List.of());
                }));
    }

    /** Fetches what the services have finished, and gives the request for the cycle that takes up the waiting items. */
    public Uni<RunRequest> drain(Channel channel) {
        services.expectCredit();
        return collect(channel).replaceWith(() -> RunRequest.forChanges(channel, clock));
    }

    /** Asks once after each job that a service is at work on, whether or not an item still wants it. Costs nothing. */
    public Uni<Void> collect(Channel channel) {
        return store.open(channel.id())
                .map(open -> open.stream().filter(JobDesk::isAtAGenerator).toList())
                .chain(waiting -> Joins.inTurn(waiting, job -> withItsMaker(job, jobs::poll)))
                .replaceWithVoid();
    }

    /** A name for each unfinished item that a cycle could take further. The name changes when its jobs do. */
    public Uni<List<String>> resumable(List<Item> unfinished) {
        return Joins.inTurn(unfinished, item -> store.of(item.id()).map(its -> standing(item, its)))
                .map(names -> names.stream().flatMap(Optional::stream).toList());
    }

    private static Optional<String> standing(Item item, List<Job> its) {
        boolean vouchedFor = item.decision(Decision.Kind.VOUCH).isPresent();
        List<Job.State> states = its.stream().map(Job::state).toList();
        return Optional.of(item.id() + states)
                .filter(_ -> vouchedFor || (!states.isEmpty() && !states.contains(Job.State.WAITING)));
    }

    private static boolean isAtAGenerator(Job job) {
        return job.state() == Job.State.WAITING
                && Labelled.parse(Generation.Medium.class, job.kind()).isPresent();
    }

    /** Leaves the job as it is when its service is no longer bound. */
    private Uni<Job> withItsMaker(Job job, BiFunction<Job, Maker, Uni<Job>> work) {
        Commissioned wanted = job.requestAs(Commissioned.class);
        return Workers.blocking(() -> GeneratorSettings.read(settings, settings.channel(job.channel()))
                        .of(wanted.medium()))
                .chain(bound -> bound.filter(
                                generator -> generator.service().name().equals(wanted.service()))
                        .map(generator -> work.apply(job, generator.maker(wanted)))
                        .orElseGet(() -> Uni.createFrom().item(job)));
    }

    private List<JobSummary> summaries(List<Job> found) {
        return found.stream().map(this::summary).toList();
    }

    private JobSummary summary(Job job) {
        return JobSummary.of(job, media);
    }
}
