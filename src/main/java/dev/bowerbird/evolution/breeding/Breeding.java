package dev.bowerbird.evolution.breeding;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.brief.Briefs;
import dev.bowerbird.evolution.mutator.FirstExperiment;
import dev.bowerbird.evolution.mutator.Mutation;
import dev.bowerbird.evolution.mutator.MutatorProcess;
import dev.bowerbird.evolution.proposals.Brakes;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.Source;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.evolution.proposals.StoredProposal;
import dev.bowerbird.harness.LabChannel;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Briefs the mutator, runs it and hands in what it proposes. One process of the studio does so at a time. */
@Singleton
public class Breeding {
    private static final Logger LOG = Logger.getLogger(Breeding.class);
    private static final String LEASE = "evolution/breeding";

    private final Forecaster forecaster;
    private final BroodStore broods;
    private final Briefs briefs;
    private final MutatorProcess mutator;
    private final Proposals proposals;
    private final Brakes brakes;
    private final LabChannel lab;
    private final Leases leases;
    private final Alerts alerts;
    private final Clock clock;

    Breeding(
            Forecaster forecaster,
            BroodStore broods,
            Briefs briefs,
            MutatorProcess mutator,
            Proposals proposals,
            Brakes brakes,
            LabChannel lab,
            Leases leases,
            Alerts alerts,
            Clock clock) {
        this.forecaster = forecaster;
        this.broods = broods;
        this.briefs = briefs;
        this.mutator = mutator;
        this.proposals = proposals;
        this.brakes = brakes;
        this.lab = lab;
        this.leases = leases;
        this.alerts = alerts;
        this.clock = clock;
    }

    public Uni<Forecast> forecast() {
        return Uni.combine()
                .all()
                .unis(forecaster.next(), leases.taken(LEASE), broods.latest())
                .with((next, underWay, latest) -> switch (next) {
                    case Forecaster.Next.At(Instant moment) ->
                        new Forecast(moment, null, underWay, latest.orElse(null));
                    case Forecaster.Next.HeldBack(String why) -> new Forecast(null, why, underWay, latest.orElse(null));
                });
    }

    /** What the mutator would be told now. */
    public Uni<Brief> brief() {
        return Uni.combine()
                .all()
                .unis(proposals.nextVariantId(), proposals.declined())
                .with(Briefs.Past::new)
                .chain(briefs::write);
    }

    /** Empty when it is not due, or another process is at it. An attempt that fails says why, and is no failure here. */
    public Uni<Optional<Brood>> breedIfDue() {
        return leases.taken(LEASE)
                .chain(taken -> taken ? Uni.createFrom().item(false) : due())
                .chain(due -> due
                        ? leases.holding(LEASE, () -> {}, this::breedIfStillDue)
                        : Uni.createFrom().item(Optional.empty()));
    }

    /** Whatever the schedule says. Fails with {@link RefusedException} while evolution is stopped or the mutator is at work. */
    public Uni<Brood> breedNow() {
        return breedNow(null);
    }

    /** With no experiment, the mutator chooses. */
    public Uni<Brood> breedNow(@Nullable FirstExperiment experiment) {
        return checkFree()
                .chain(() -> leases.holding(
                        LEASE, () -> {}, lease -> begin(lease).chain(begun -> breed(begun, experiment, lease))));
    }

    /** As {@link #breedNow}, but answers as soon as it has begun. Asking twice at once starts it once. */
    public Uni<Brood> start(@Nullable FirstExperiment experiment) {
        return checkFree()
                .chain(broods::latest)
                .chain(before -> Uni.createFrom()
                        .<Brood>emitter(caller -> leases.holding(
                                        LEASE,
                                        () -> caller.fail(busy()),
                                        lease -> broods.latest()
                                                .chain(latest -> latest.equals(before)
                                                        ? begin(lease)
                                                        : Uni.createFrom().<Brood>failure(busy()))
                                                .invoke(caller::complete)
                                                .chain(begun -> breed(begun, experiment, lease)))
                                .subscribe()
                                .with(_ -> {}, caller::fail)));
    }

    private Uni<Void> checkFree() {
        return brakes.check()
                .chain(() -> leases.taken(LEASE))
                .chain(taken -> taken
                        ? Uni.createFrom().failure(busy())
                        : Uni.createFrom().voidItem());
    }

    private Uni<Boolean> due() {
        return forecaster
                .next()
                .map(next -> next instanceof Forecaster.Next.At(Instant moment) && !moment.isAfter(clock.instant()));
    }

    private Uni<Optional<Brood>> breedIfStillDue(Lease lease) {
        return due().chain(due -> due
                ? begin(lease).chain(begun -> breed(begun, null, lease)).map(Optional::of)
                : Uni.createFrom().item(Optional.empty()));
    }

    private Uni<Brood> begin(Lease lease) {
        return broods.latest().chain(before -> broods.put(Brood.begun(before.orElse(null), clock.instant()), lease));
    }

    private Uni<Brood> breed(Brood begun, @Nullable FirstExperiment experiment, Lease lease) {
        return brief().call(brakes::check)
                .chain(brief -> experiment == null ? mutator.run(brief) : mutator.run(brief, experiment))
                .call(() -> leases.confirm(lease))
                .chain(mutation -> handIn(begun, mutation))
                .onFailure()
                .recoverWithUni(
                        failure -> failed(begun.missed(null, Failures.describe(failure), List.of(), clock.instant())))
                .chain(ended -> broods.put(ended, lease));
    }

    private Uni<Brood> handIn(Brood begun, Mutation mutation) {
        return switch (mutation) {
            case Mutation.None none -> {
                Brood empty = begun.missed(null, none.reason(), none.notes(), clock.instant());
                yield none.failed() ? failed(empty) : Uni.createFrom().item(empty);
            }
            case Mutation.Proposed proposed ->
                proposals
                        .submit(proposed.proposal(), Source.BREEDING)
                        .chain(stored -> judged(begun, stored, proposed.notes()));
        };
    }

    /** The notes are about the same text as the proposal, so they go where it goes. */
    private Uni<Brood> judged(Brood begun, StoredProposal stored, List<String> notes) {
        if (stored.stage() != Stage.RED) {
            return Uni.createFrom().item(begun.succeeded(stored.id(), notes, clock.instant()));
        }
        String why = "The gate turned the proposal down. "
                + stored.findings().getFirst().reason();
        return failed(begun.missed(stored.id(), why, stored.proposal() == null ? List.of() : notes, clock.instant()));
    }

    private Uni<Brood> failed(Brood brood) {
        String why = Objects.requireNonNull(brood.reason());
        LOG.warnf("Breeding failed. %s", why);
        return lab.get()
                .chain(channel -> alerts.raise(channel, new Alert.BreedingFailed(why)))
                .replaceWith(brood);
    }

    private static RefusedException busy() {
        return new RefusedException("The mutator is at work already. Try again when it has finished.");
    }
}
