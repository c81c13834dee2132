package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.genome.VariantsFolder;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.UncheckedFunction;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.function.Function;

/** Lets one process at a time commit to the variants folder. */
@Singleton
class Commits {
    private final Leases leases;
    private final StudioFolder studio;
    private final Clock clock;

    Commits(Leases leases, StudioFolder studio, Clock clock) {
        this.leases = leases;
        this.studio = studio;
        this.clock = clock;
    }

    /** The work goes on if the caller hangs up, since the lease would else be given back while git still writes. */
    <T> Uni<T> alone(Function<Lease, Uni<T>> work) {
        return Uni.createFrom()
                .emitter(caller -> leases.holding(VariantsFolder.LEASE, () -> {}, work)
                        .subscribe()
                        .with(caller::complete, caller::fail));
    }

    /** Gives the commit. Safe to repeat. */
    Uni<String> add(Lease lease, Addition addition) {
        return leases.confirm(lease).chain(() -> inRepository(repository -> repository.add(addition, clock.instant())));
    }

    Uni<Boolean> holds(Addition addition) {
        return inRepository(repository -> repository.holds(addition));
    }

    private <T> Uni<T> inRepository(UncheckedFunction<VariantsRepository, T> work) {
        return Workers.blocking(() -> {
            try (VariantsRepository repository = VariantsRepository.open(studio.variants())) {
                return work.apply(repository);
            } catch (IOException e) {
                throw new WorkFailedException(
                        "The git repository of %s cannot be used: %s".formatted(studio.variants(), e), e);
            }
        });
    }
}
