package dev.bowerbird.evolution.breeding;

import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.evolution.proposals.Outcomes;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jboss.logging.Logger;

/** The outer loop's pulse. It is apart from the studio's driver, whose ticks must not wait for a mutator or a render. */
@Singleton
public class EvolutionDriver {
    private static final Logger LOG = Logger.getLogger(EvolutionDriver.class);

    /** Results come once a day, and looking for outcomes fits the gene model. */
    private static final Duration BETWEEN_OUTCOMES = Duration.ofHours(1);

    private final Proposals proposals;
    private final Outcomes outcomes;
    private final Breeding breeding;
    private final Clock clock;
    private final Storage storage;
    private final Disks disks;
    private final Chores chores = new Chores(LOG, "The studio");
    private volatile Instant outcomesSought = Instant.EPOCH;

    EvolutionDriver(
            Proposals proposals, Outcomes outcomes, Breeding breeding, Storage storage, Disks disks, Clock clock) {
        this.proposals = proposals;
        this.outcomes = outcomes;
        this.breeding = breeding;
        this.clock = clock;
        this.storage = storage;
        this.disks = disks;
    }

    /** Does all that is due, and ends when that is done. Never fails. */
    @Scheduled(
            identity = "evolution",
            every = "1m",
            delayed = "10s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    public Uni<Void> tick() {
        if (!storage.usable() || disks.warning() != null) {
            return Uni.createFrom().voidItem();
        }
        return chores.alone("take up the proposals", proposals::resume)
                .chain(() -> chores.alone("record the outcomes", this::outcomesIfDue))
                .chain(() -> chores.alone("breed", breeding::breedIfDue));
    }

    private Uni<?> outcomesIfDue() {
        Instant now = clock.instant();
        if (Duration.between(outcomesSought, now).abs().compareTo(BETWEEN_OUTCOMES) < 0) {
            return Uni.createFrom().voidItem();
        }
        outcomesSought = now;
        return outcomes.record();
    }
}
