package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.gate.Difference;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.remote.Mirror;
import dev.bowerbird.evolution.remote.VariantsTree;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/** A pull request as git objects, beside the base branch as it is now. Blocking. */
record Fetched(PullRequest pull, Mirror mirror, ObjectId base, ObjectId head) {

    /** A gate's rules for a difference. */
    interface Judge {
        Verdict judge(Difference difference) throws IOException;
    }

    static Fetched of(PullRequest pull, GitHubSettings settings, Mirror mirror) throws IOException {
        if (!pull.base().equals(settings.base())) {
            throw new BadInputException("Pull request %d is not to %s, the branch that the gate guards."
                    .formatted(pull.number(), settings.base()));
        }
        return new Fetched(
                pull,
                mirror,
                mirror.fetchBranch(settings.git(), settings.base()),
                mirror.fetch(settings.git(), pull.headRef()));
    }

    /** Why there is nothing to judge, unless it is still open at that commit. */
    Optional<Outcome> overtaken(String commit) {
        if (!commit.matches("\\p{XDigit}{40}")) {
            throw new BadInputException("--head must be a commit's full id, of 40 characters.");
        }
        if (!pull.open()) {
            return Optional.of(
                    Outcome.of(Result.NONE, pull, pull.merged() ? "It is merged already." : "It is closed."));
        }
        return commit.equalsIgnoreCase(pull.head()) && commit.equalsIgnoreCase(head.name())
                ? Optional.empty()
                : Optional.of(
                        Outcome.of(Result.CHANGED, pull, "It has changed since that commit, and needs a new check."));
    }

    /** Whether it is a person's and leaves the variants alone, which makes it the code owners' business. */
    boolean isCode() throws IOException {
        List<ObjectId> partings = mirror.partings(base, head);
        for (ObjectId parting : partings) {
            if (!variantsAt(parting).sameAs(variantsAt(head))) {
                return false;
            }
        }
        return !partings.isEmpty() && !pull.heldToVariants();
    }

    /** Green only when merging it would add one variant and nothing else. */
    Verdict verdict(Judge judge) throws IOException {
        // With several partings, a merge can bring changes that the difference from one of them does not show.
        if (mirror.partings(base, head).size() != 1) {
            return red("Its history does not part from the base at one commit. Rebase it.");
        }
        Difference difference = Difference.between(mirror.repository(), base, head);
        Verdict verdict = judge.judge(difference);
        return verdict.passed() && difference.proposal().isEmpty() ? red("It adds no variant.") : verdict;
    }

    private VariantsTree variantsAt(ObjectId commit) throws IOException {
        return VariantsTree.of(mirror.repository(), commit);
    }

    private static Verdict red(String reason) {
        return new Verdict(List.of(new Verdict.Finding(VariantsTree.PREFIX, reason, false)));
    }
}
