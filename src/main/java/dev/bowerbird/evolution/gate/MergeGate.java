package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.providers.Models;
import dev.bowerbird.studio.Tryouts;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a proposal may merge. The proposal is only read, and nothing is written to the variants. A tool or a
 * model that fails gives no verdict, but a {@link WorkFailedException}.
 */
@Singleton
public class MergeGate {
    private static final Pins NO_PINS = new Pins(Map.of());

    /** The child and its sample are null unless it came as far as the video. */
    public record Checked(Verdict verdict, @Nullable Variant child, Tryouts.@Nullable Sample sample) {}

    private final Screening screening;
    private final Tryouts tryouts;

    MergeGate(Screening screening, Tryouts tryouts) {
        this.screening = screening;
        this.tryouts = tryouts;
    }

    /** Everything but the video. */
    public Uni<Verdict> inspect(Proposal proposal, Path variantsFolder) {
        return Workers.blocking(() -> screening.inspect(proposal, variantsFolder));
    }

    /** As a gate would see it that knew none of this studio's secrets. */
    public Uni<Verdict> inspectAsAStranger(Proposal proposal, Path variantsFolder) {
        return Workers.blocking(() -> screening.inspect(proposal, variantsFolder, List.of()));
    }

    /** Everything but the video, with the history scanned for secrets too. */
    public Uni<Verdict> inspect(Difference difference) {
        return Workers.blocking(() -> screening.inspect(difference));
    }

    /** All of it. The video is made only when all else is green. */
    public Uni<Checked> check(Proposal proposal, Path variantsFolder, Models models) {
        return check(proposal, variantsFolder, NO_PINS, models);
    }

    /** The video is made with the pins laid over the child, as it would air. */
    public Uni<Checked> check(Proposal proposal, Path variantsFolder, Pins pins, Models models) {
        return inspect(proposal, variantsFolder).chain(verdict -> tried(verdict, Optional.of(proposal), pins, models));
    }

    /** All of it. A difference that adds no variant has no video to make. */
    public Uni<Checked> check(Difference difference, Models models) {
        return inspect(difference).chain(verdict -> tried(verdict, difference.proposal(), NO_PINS, models));
    }

    private Uni<Checked> tried(Verdict verdict, Optional<Proposal> proposal, Pins pins, Models models) {
        if (!verdict.passed() || proposal.isEmpty()) {
            return Uni.createFrom().item(new Checked(verdict, null, null));
        }
        Variant child = ProposedVariant.read(proposal.get());
        return tryouts.sample(pins.bind(child), models)
                .map(sample -> new Checked(verdict(child, sample), child, sample));
    }

    private static Verdict verdict(Variant child, Tryouts.Sample sample) {
        List<String> faults =
                sample.video() == null && sample.findings().isEmpty() ? List.of("None was made.") : sample.findings();
        return new Verdict(faults.stream()
                .map(fault -> Finding.of(Places.manifest(child.id()), "Its test video cannot be released. " + fault))
                .toList());
    }
}
