package dev.bowerbird.studio.driver;

import dev.bowerbird.core.Channel;
import dev.bowerbird.studio.generated.JobDesk;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** Fetches the clips and models that services have finished. {@link PendingChanges} then takes up their items. */
@Singleton
class PendingJobs {
    private static final Logger LOG = Logger.getLogger(PendingJobs.class);

    private final JobDesk jobs;
    private final Chores chores = new Chores(LOG, "The driver");
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    PendingJobs(JobDesk jobs) {
        this.jobs = jobs;
    }

    /** Does not wait, since a download may take minutes. */
    void takeUp(Channel channel) {
        if (underWay.add(channel.id())) {
            chores.alone("ask after the jobs of " + channel.id(), () -> jobs.collect(channel))
                    .subscribe()
                    .with(_ -> underWay.remove(channel.id()));
        }
    }
}
