package dev.bowerbird.evolution.following;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.evolution.proposals.Brakes;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.Source;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.evolution.proposals.StoredProposal;
import dev.bowerbird.evolution.remote.Upstream;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.studio.VariantSource;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Keeps the studio's variants up with a remote's. It only ever adds, and each addition goes through the merge gate. */
@Singleton
public class Follower implements VariantSource {
    /** Each costs a sample video, for which the cycle waits. */
    private static final int MOST_GATED_IN_A_PULL = 4;

    private static final int MOST_DIFFERENCES_TOLD = 10;
    private static final String LEASE = "evolution/remote";
    private static final String BY = "remote";

    /** One pull, with the notes that it has gathered so far. */
    private record Pull(Upstream upstream, String head, List<String> notes) {}

    private final Puller puller;
    private final TrailStore trails;
    private final Proposals proposals;
    private final Brakes brakes;
    private final Lab lab;
    private final Leases leases;

    Follower(Puller puller, TrailStore trails, Proposals proposals, Brakes brakes, Lab lab, Leases leases) {
        this.puller = puller;
        this.trails = trails;
        this.proposals = proposals;
        this.brakes = brakes;
        this.lab = lab;
        this.leases = leases;
    }

    @Override
    public Uni<List<String>> pull() {
        if (!Upstream.named()) {
            return Uni.createFrom().item(List.of());
        }
        return pullNow(false)
                .onFailure()
                .recoverWithItem(failure -> List.of("No variants were pulled. " + Failures.describe(failure)));
    }

    /**
     * As {@link #pull()}, but fails when the remote cannot be followed.
     *
     * @param acceptHistory whether to go on from a history that was rewritten
     */
    public Uni<List<String>> pullNow(boolean acceptHistory) {
        return Uni.createFrom()
                .item(() -> Upstream.read()
                        .orElseThrow(() -> new BadInputException(
                                "The studio follows no remote. Set %s to a git address.".formatted(Upstream.VARIABLE))))
                .call(brakes::check)
                .chain(upstream -> leases.holding(
                        LEASE,
                        () -> {},
                        _ -> trails.read(upstream)
                                .chain(trail -> follow(upstream, acceptHistory ? trail.at(null) : trail))));
    }

    /** Differences are told when the branch has moved, and not again in every cycle. */
    private Uni<List<String>> follow(Upstream upstream, Trail trail) {
        return Workers.blocking(() -> puller.fetch(upstream, trail)).chain(pulled -> {
            Pull pull = new Pull(upstream, pulled.head(), new ArrayList<>(pulled.notes()));
            return adoptFrom(pull, MOST_GATED_IN_A_PULL)
                    .invoke(last -> last.notes().stream()
                            .limit(pull.head().equals(trail.head()) ? 0 : MOST_DIFFERENCES_TOLD)
                            .forEach(pull.notes()::add))
                    .call(() -> trails.change(upstream, now -> now.at(pull.head())))
                    .map(_ -> List.copyOf(pull.notes()));
        });
    }

    /** Compares anew after each variant, which may be the parent of the next. Gives the last comparison. */
    private Uni<Comparison> adoptFrom(Pull pull, int left) {
        return compare(pull)
                .chain(comparison -> comparison
                        .next()
                        .filter(_ -> left > 0)
                        .map(offer -> take(pull, offer))
                        .orElseGet(() -> Uni.createFrom().item(false))
                        .chain(settled -> settled
                                ? adoptFrom(pull, left - 1)
                                : Uni.createFrom().item(comparison)));
    }

    private Uni<Comparison> compare(Pull pull) {
        return Uni.combine()
                .all()
                .unis(trails.read(pull.upstream()), proposals.list())
                .with((trail, all) -> new Comparison.Past(
                        trail,
                        names(all, one -> one.source() == Source.REMOTE && one.stage() == Stage.MERGED),
                        names(all, one -> !one.stage().open() && one.stage() != Stage.RED)))
                .chain(past -> Workers.blocking(() -> puller.compare(pull.head(), past)));
    }

    /** False when it has to wait, and so do those after it. */
    private Uni<Boolean> take(Pull pull, Offer offer) {
        return lab.settle()
                .chain(population -> population.hasRoom()
                        ? gate(offer).chain(stored -> conclude(pull, offer, stored))
                        : waits(pull, offer, "There is no room for it yet."))
                .onFailure()
                .recoverWithUni(failure -> waits(pull, offer, Failures.describe(failure)));
    }

    /** Its merge was decided on the remote, by a person or by the toggle, so nobody is asked again. */
    private Uni<StoredProposal> gate(Offer offer) {
        return proposals
                .submit(offer.proposal(), Source.REMOTE)
                .chain(stored -> stored.stage() == Stage.GREEN || stored.stage() == Stage.APPROVED
                        ? proposals.merge(stored.id(), BY)
                        : Uni.createFrom().item(stored));
    }

    private Uni<Boolean> conclude(Pull pull, Offer offer, StoredProposal stored) {
        return switch (stored.stage()) {
            case MERGED -> {
                pull.notes().add("Adopted %s from the remote.".formatted(offer.variant()));
                yield Uni.createFrom().item(true);
            }
            case RED -> {
                pull.notes()
                        .add("The remote's %s failed the merge gate, and is left out with its descendants. %s"
                                .formatted(
                                        stored.name(),
                                        stored.findings().getFirst().reason()));
                yield trails.change(pull.upstream(), trail -> trail.refusing(offer))
                        .replaceWith(true);
            }
            case CHECKING, GREEN, APPROVED, MERGING, DECLINED, REVERTING, REVERTED ->
                waits(pull, offer, "See: bowerbird proposals show " + stored.id());
        };
    }

    private static Uni<Boolean> waits(Pull pull, Offer offer, String why) {
        pull.notes().add("The remote's %s waits. %s".formatted(offer.variant(), why));
        return Uni.createFrom().item(false);
    }

    private static Set<String> names(List<StoredProposal> all, Predicate<StoredProposal> wanted) {
        return all.stream().filter(wanted).map(StoredProposal::name).collect(Collectors.toSet());
    }
}
