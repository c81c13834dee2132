package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The studio's way to its render Jobs. No class of the Kubernetes client is loaded until one is needed. */
@Singleton
public class Cluster {
    private static final Logger LOG = Logger.getLogger(Cluster.class);

    private final Tools tools;
    private final Clock clock;
    private @Nullable RenderJobs jobs;

    public Cluster(Tools tools, Clock clock) {
        this.tools = tools;
        this.clock = clock;
    }

    /** Empty when renders are local. Blocks. */
    public synchronized Optional<RenderJobs> jobs() {
        if (jobs == null) {
            jobs = ClusterSettings.read(tools)
                    .map(settings -> RenderJobs.open(settings, tools))
                    .orElse(null);
        }
        return Optional.ofNullable(jobs);
    }

    /** Empty when renders are local. */
    public Optional<Integer> jobsAtOnce() {
        return ClusterSettings.read(tools).map(ClusterSettings::atOnce);
    }

    @Scheduled(identity = "render-jobs", every = "6h", delayed = "5m")
    void sweep() {
        try {
            jobs().ifPresent(opened -> opened.sweep(clock.instant()));
        } catch (WorkFailedException | BadInputException e) {
            LOG.warnf("Old renders were not swept from the bucket. %s", Failures.describe(e));
        }
    }

    @PreDestroy
    synchronized void close() {
        if (jobs != null) {
            jobs.close();
        }
    }
}
