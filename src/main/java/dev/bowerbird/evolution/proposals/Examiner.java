package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.evolution.proposals.StoredProposal.Screening;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Population;
import dev.bowerbird.item.Item;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.studio.Tryouts;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** The slow half of the gate: has the child make its sample video, and puts its parent's beside it. */
@Singleton
class Examiner {
    static final int MOST_ATTEMPTS = 5;
    static final String LEASE = "evolution/samples";

    private static final Logger LOG = Logger.getLogger(Examiner.class);
    private static final Duration FIRST_PAUSE = Duration.ofMinutes(5);
    private static final int PAUSE_GROWTH = 4;

    private final ProposalStore store;
    private final MergeGate gate;
    private final Tryouts tryouts;
    private final Providers providers;
    private final Brakes brakes;
    private final Lab lab;
    private final Leases leases;
    private final StudioFolder studio;
    private final MediaStore media;
    private final Clock clock;

    Examiner(
            ProposalStore store,
            MergeGate gate,
            Tryouts tryouts,
            Providers providers,
            Brakes brakes,
            Lab lab,
            Leases leases,
            StudioFolder studio,
            MediaStore media,
            Clock clock) {
        this.store = store;
        this.gate = gate;
        this.tryouts = tryouts;
        this.providers = providers;
        this.brakes = brakes;
        this.lab = lab;
        this.leases = leases;
        this.studio = studio;
        this.media = media;
        this.clock = clock;
    }

    /** One at a time in the whole studio. After an outage it is still unchecked, and says why. Safe to repeat. */
    Uni<StoredProposal> examine(String id) {
        return leases.holding(
                LEASE,
                () -> {},
                _ -> brakes.check()
                        .chain(() -> store.get(id))
                        .chain(stored ->
                                due(stored) ? attempt(stored) : Uni.createFrom().item(stored)));
    }

    /** Attempts are spread over five hours, so that a model's short outage costs no proposal. */
    boolean due(StoredProposal stored) {
        Duration pause = stored.attempts() == 0
                ? Duration.ZERO
                : FIRST_PAUSE.multipliedBy(
                        (long) Math.pow(PAUSE_GROWTH, Math.min(stored.attempts(), MOST_ATTEMPTS - 1) - 1));
        boolean cutShort = stored.trouble() == null;
        return stored.stage() == Stage.CHECKING
                && (cutShort || !clock.instant().isBefore(stored.submittedAt().plus(pause)));
    }

    /** An attempt is counted before it is made, so that one which kills the studio is not made for ever. */
    private Uni<StoredProposal> attempt(StoredProposal stored) {
        String id = stored.id();
        if (stored.attempts() >= MOST_ATTEMPTS) {
            String reason = "Its sample video could not be made in %d attempts. %s"
                    .formatted(
                            MOST_ATTEMPTS,
                            Objects.requireNonNullElse(stored.trouble(), "The studio stopped during the last."));
            List<Verdict.Finding> findings = List.of(new Verdict.Finding("variants/" + stored.name(), reason, false));
            return store.changeAt(Stage.CHECKING, id, now -> now.red(findings, clock.instant()));
        }
        return store.change(id, StoredProposal::attempted)
                .chain(lab::preview)
                .chain(population -> providers
                        .open()
                        .chain(session -> judge(
                                stored,
                                population,
                                session.account(
                                        population.lab().id(), "proposal-%s-%d".formatted(id, stored.attempts())))))
                .onFailure()
                .recoverWithUni(failure -> store.changeAt(
                        Stage.CHECKING,
                        id,
                        now -> (Outage.caused(failure) ? now.unattempted() : now)
                                .troubled(Failures.describe(failure))));
    }

    private Uni<StoredProposal> judge(StoredProposal stored, Population population, Models models) {
        Pins pins = population.evidence().pins();
        return gate.check(stored.content(), studio.variants(), pins, models).chain(checked -> {
            Variant child = checked.child();
            Tryouts.Sample sample = checked.sample();
            Map<String, String> genes = child == null ? Map.of() : child.traits();
            Screening screening = child == null || sample == null
                    ? null
                    : screening(pins.bind(child), sample).orElse(null);
            if (!checked.verdict().passed()) {
                return store.changeAt(
                        Stage.CHECKING,
                        stored.id(),
                        now -> now.screened(genes, screening, null)
                                .red(checked.verdict().findings(), clock.instant()));
            }
            return parentSample(stored, population, models)
                    .chain(parent -> store.changeAt(
                            Stage.CHECKING,
                            stored.id(),
                            now -> now.screened(genes, screening, parent.orElse(null))
                                    .moved(Stage.GREEN, clock.instant(), Item.STUDIO, "")));
        });
    }

    /** Empty if it cannot be made, which is no fault of the child's. */
    private Uni<Optional<Screening>> parentSample(StoredProposal stored, Population population, Models models) {
        return Uni.createFrom()
                .item(() -> population
                        .evidence()
                        .variant(stored.content().experiment().parent())
                        .orElseThrow())
                .chain(parent -> earlierSample(parent)
                        .chain(earlier -> earlier.isPresent()
                                ? Uni.createFrom().item(earlier)
                                : tryouts.sample(parent, models).map(sample -> screening(parent, sample))))
                .onFailure()
                .recoverWithItem(failure -> {
                    LOG.warnf("The parent of %s has no sample video. %s", stored.name(), Failures.describe(failure));
                    return Optional.empty();
                });
    }

    private Uni<Optional<Screening>> earlierSample(Variant variant) {
        String hash = variant.genomeHash();
        return store.at(List.of(Stage.values()))
                .chain(all -> Workers.blocking(() -> all.stream()
                        .flatMap(earlier -> Stream.of(earlier.parentSample(), earlier.sample()))
                        .filter(Objects::nonNull)
                        .filter(screening -> screening.genomeHash().equals(hash))
                        .filter(screening ->
                                Files.exists(media.path(screening.video().file())))
                        .findFirst()));
    }

    private static Optional<Screening> screening(Variant variant, Tryouts.Sample sample) {
        return Optional.ofNullable(sample.video())
                .map(video -> new Screening(variant.genomeHash(), video, sample.title(), sample.script()));
    }
}
