package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.gate.ProposedVariant;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.Mirror;
import dev.bowerbird.evolution.remote.VariantsTree;
import dev.bowerbird.genome.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/** The mutator's pull requests that were closed without a merge. The studio never sees those, so its brief lacks them. */
public final class ClosedProposals {
    private static final int MOST = 30;

    private ClosedProposals() {}

    /** Newest first. Blocking. */
    public static List<Brief.Declined> fetch(Settings environment) throws IOException {
        GitHubSettings settings = GitHubSettings.read(environment);
        List<PullRequest> pulls = new GitHub(settings)
                .closedPullRequests().stream()
                        .filter(pull -> pull.mutatorsProposal() && !pull.merged())
                        .limit(MOST)
                        .toList();
        List<Brief.Declined> declined = new ArrayList<>();
        try (Scratch scratch = Scratch.create();
                Mirror mirror = Mirror.in(scratch.resolve("git"), Allowance.USUAL)) {
            for (PullRequest pull : pulls) {
                // GitHub keeps this ref when the branch is deleted.
                ObjectId head = mirror.fetch(settings.git(), pull.headRef());
                read(pull, VariantsTree.of(mirror.repository(), head)).ifPresent(declined::add);
            }
        }
        return declined;
    }

    /** The log's last entry is the proposal's. Empty for a branch that someone has since made unreadable. */
    private static Optional<Brief.Declined> read(PullRequest pull, VariantsTree tree) throws IOException {
        try {
            List<Experiment> log = tree.log().experiments();
            ObjectId folder =
                    log.isEmpty() ? null : tree.variants().get(log.getLast().variant());
            if (folder == null) {
                return Optional.empty();
            }
            Experiment entry = log.getLast();
            Variant child = ProposedVariant.read(Proposal.of(entry, tree.files(entry.variant(), folder)));
            return Optional.of(new Brief.Declined(
                    child.traits(), entry.change(), "Pull request %d was closed.".formatted(pull.number())));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
