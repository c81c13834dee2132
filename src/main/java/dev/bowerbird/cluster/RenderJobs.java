package dev.bowerbird.cluster;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Fence;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.render.Take;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import org.jboss.logging.Logger;

/**
 * Renders as Kubernetes Jobs. All that is known of a render is in the bucket and the API server, under a name made of its
 * content, so whoever asks for it next finds it as it was left. Every method blocks.
 */
public final class RenderJobs implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(RenderJobs.class);
    private static final Duration POLL = Duration.ofSeconds(1);

    /** Kubernetes ends a Job at its deadline. This is for when it cannot be asked, or its controller is down. */
    private static final Duration PATIENCE = JobManifest.DEADLINE.plusMinutes(5);

    /** Far longer than a Job lives. */
    private static final Duration FORGOTTEN_AFTER = Duration.ofDays(1);

    /** A Job vanishes when someone deletes it, or another item with the same video collects it first. */
    private static final int MOST_SUBMISSIONS = 3;

    private final Bucket bucket;
    private final JobQueue queue;

    RenderJobs(ClusterSettings settings, Tools tools, Path serviceAccount) {
        this.queue = new JobQueue(ApiServer.client(tools, serviceAccount), settings);
        this.bucket = new Bucket(settings.bucket());
    }

    public static RenderJobs open(ClusterSettings settings, Tools tools) {
        return new RenderJobs(settings, tools, ApiServer.SERVICE_ACCOUNT);
    }

    /**
     * Throws {@link WorkFailedException} with the worker's reason when the Job fails. A caller that loses its lease, or
     * the bucket, leaves the Job running for the next to collect.
     */
    public Take render(Storyboard storyboard, Path mediaFolder, Path video, DoubleConsumer progress)
            throws IOException {
        Order order = Order.of(storyboard, mediaFolder);
        Parcel parcel = new Parcel(bucket, Order.nameOf(order.json()));
        progress.accept(0);
        for (int submissions = 0; submissions < MOST_SUBMISSIONS; submissions++) {
            if (!parcel.hasResult()) {
                submitUnlessThere(order, parcel, mediaFolder);
                awaitEnd(parcel, progress);
            }
            Optional<Take> take = collect(parcel, video);
            if (take.isPresent()) {
                progress.accept(1);
                return take.get();
            }
        }
        throw new WorkFailedException(
                "The render Job %s left no result in %d tries. Check that nothing else deletes Jobs or objects."
                        .formatted(parcel.name(), MOST_SUBMISSIONS));
    }

    /** Asks the API server and the bucket what a render would first, and changes nothing. Throws as a render would. */
    public void check() {
        String unused = Order.nameOf("");
        queue.standing(unused);
        queue.manifest(unused);
        new Parcel(bucket, unused).hasResult();
    }

    /** Deletes from the bucket what nobody came back for, as when an item was rejected while its studio was down. */
    public void sweep(Instant now) {
        Parcel.discardOlder(bucket, now.minus(FORGOTTEN_AFTER));
    }

    @Override
    public void close() {
        try (bucket) {
            queue.close();
        }
    }

    private void submitUnlessThere(Order order, Parcel parcel, Path mediaFolder) throws IOException {
        if (queue.standing(parcel.name()) instanceof Standing.Absent) {
            Fence.ofThisThread().check();
            parcel.sendOrder(order, mediaFolder);
            Fence.ofThisThread().check();
            queue.submit(parcel.name());
        }
    }

    private void awaitEnd(Parcel parcel, DoubleConsumer progress) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        String holdUp = "";
        while (System.nanoTime() - deadline < 0) {
            Fence.ofThisThread().check();
            switch (glance(parcel)) {
                case Standing.UnderWay(String now) -> {
                    if (!now.isEmpty() && !now.equals(holdUp)) {
                        LOG.warnf("The render Job %s is held up. %s", parcel.name(), now);
                        holdUp = now;
                    }
                    OptionalDouble share = parcel.progress();
                    if (share.isPresent() && now.isEmpty()) {
                        holdUp = "";
                        progress.accept(share.getAsDouble());
                    }
                    pause();
                }
                // A pod can fail after it has delivered, or because another has collected and taken its order away.
                case Standing.Failed(String reason)
                when !parcel.hasResult() && parcel.hasOrder() -> throw giveUp(parcel, reason, holdUp);
                case Standing.Failed _, Standing.Complete _, Standing.Absent _ -> {
                    return;
                }
            }
        }
        if (!parcel.hasResult()) {
            throw giveUp(
                    parcel, "Kubernetes did not end it within %d minutes.".formatted(PATIENCE.toMinutes()), holdUp);
        }
    }

    private Standing glance(Parcel parcel) {
        try {
            return queue.standing(parcel.name());
        } catch (JobQueue.OutageException outage) {
            return parcel.hasResult() ? new Standing.Complete() : new Standing.UnderWay(Failures.describe(outage));
        }
    }

    /** Empty when there is no result, or it is damaged. Either way the name is then free for another Job. */
    private Optional<Take> collect(Parcel parcel, Path video) throws IOException {
        Optional<Take> take;
        try {
            take = parcel.fetchResult(video);
        } catch (Parcel.DamagedException damaged) {
            LOG.warnf("The result of %s cannot be used. %s", parcel.name(), damaged.getMessage());
            take = Optional.empty();
        }
        tidy(parcel);
        return take;
    }

    /** The pods are gone when a deadline has passed, so what held them up is told from memory. */
    private WorkFailedException giveUp(Parcel parcel, String reason, String holdUp) {
        tidy(parcel);
        String earlier = holdUp.isEmpty() ? "" : " It had been held up. " + holdUp;
        return new WorkFailedException("The render Job %s failed. %s%s".formatted(parcel.name(), reason, earlier));
    }

    /** What cannot be deleted now goes with the Job's time to live, and with the sweep. */
    private void tidy(Parcel parcel) {
        Fence.ofThisThread().check();
        for (Runnable deletion : List.<Runnable>of(parcel::discard, () -> queue.delete(parcel.name()))) {
            try {
                deletion.run();
            } catch (WorkFailedException e) {
                LOG.warnf("Not all of %s was deleted. %s", parcel.name(), e.getMessage());
            }
        }
    }

    private static void pause() {
        try {
            Thread.sleep(POLL);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The wait for a render Job was interrupted.", e);
        }
    }
}
