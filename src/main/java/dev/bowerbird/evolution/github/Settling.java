package dev.bowerbird.evolution.github;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.gate.Screening;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.proposals.EvolutionSettings;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.Mirror;
import java.io.IOException;
import java.util.Optional;

/**
 * Marks a checked pull request red or green, and merges a green proposal if that is left to it. It inspects the files
 * again itself, and takes only the video and the tests on trust. Blocking, and safe to repeat.
 */
public final class Settling {
    static final String FOR_THE_OWNERS = "It changes no variant, so it is for a code owner to review.";
    private static final String UNOWNED =
            "It changes no variant, and no code owner has to review it yet. " + CodeOwners.NEXT_STEP;

    private final Settings environment;
    private final GitHubSettings settings;
    private final GitHub github;
    private final Screening screening;

    public Settling(Settings environment, Screening screening) {
        this.environment = environment;
        this.settings = GitHubSettings.read(environment);
        this.github = new GitHub(settings);
        this.screening = screening;
    }

    /** The head is the commit that was checked. */
    public Outcome settle(int number, String head, boolean checksPassed) throws IOException {
        PullRequest pull = github.pullRequest(number);
        try (Scratch scratch = Scratch.create();
                Mirror mirror = Mirror.in(scratch.resolve("git"), Allowance.USUAL)) {
            Fetched fetched = Fetched.of(pull, settings, mirror);
            Optional<Outcome> overtaken = fetched.overtaken(head);
            if (overtaken.isPresent()) {
                return overtaken.get();
            }
            // The tests ran on the base's code. Were they to count here, no pull request could mend them.
            if (fetched.isCode()) {
                String detail = CodeOwners.lockedAt(mirror.repository(), fetched.base()) ? FOR_THE_OWNERS : UNOWNED;
                github.setStatus(pull.head(), true, detail);
                return Outcome.of(Result.CODE, pull, detail);
            }
            Verdict verdict = fetched.verdict(screening::inspect);
            return verdict.passed() && checksPassed ? green(fetched) : red(pull, verdict);
        }
    }

    private Outcome red(PullRequest pull, Verdict verdict) {
        String why = verdict.passed()
                ? "Its sample video or the invariant tests failed. See the gate workflow."
                : "It failed the merge gate. See the gate workflow.";
        github.setStatus(pull.head(), false, why);
        if (verdict.findings().stream().anyMatch(Verdict.Finding::secret)) {
            github.label(pull, Opening.SECRET_LABEL);
        }
        return new Outcome(Result.RED, pull.url(), why, verdict.findings());
    }

    private Outcome green(Fetched fetched) throws IOException {
        PullRequest pull = fetched.pull();
        Optional<String> objection = objection(fetched);
        String passed = "It passed the merge gate. " + objection.orElse("");
        github.setStatus(pull.head(), true, passed.strip());
        if (objection.isPresent()) {
            return Outcome.of(Result.GREEN, pull, passed);
        }
        return github.merge(pull.number(), pull.head(), "Add the variant of #" + pull.number())
                .map(refusal -> refused(pull, refusal))
                .orElseGet(() -> Outcome.of(Result.MERGED, pull, "It passed the merge gate, and is merged."));
    }

    private Optional<String> objection(Fetched fetched) throws IOException {
        if (!fetched.pull().mutatorsProposal()
                || !EvolutionSettings.read(environment).autonomousMerge()) {
            return Optional.of("It waits for a person to merge it.");
        }
        if (!CodeOwners.lockedAt(fetched.mirror().repository(), fetched.base())) {
            return Optional.of("Nothing merges itself until CODEOWNERS locks the rest. " + CodeOwners.NEXT_STEP);
        }
        if (github.faultsCodeOwners()) {
            return Optional.of("Nothing merges itself while GitHub finds errors in CODEOWNERS. Its page shows them.");
        }
        return StudioConsent.objection(environment);
    }

    private Outcome refused(PullRequest pull, String refusal) {
        return github.pullRequest(pull.number()).head().equals(pull.head())
                ? Outcome.of(
                        Result.GREEN,
                        pull,
                        ("It passed the merge gate, but GitHub would not merge it (%s). The branch's rules must allow squash"
                                        + " merges, and ask for no approval and no check but %s: GITHUB_TOKEN can supply neither.")
                                .formatted(refusal, GitHub.STATUS))
                : Outcome.of(Result.CHANGED, pull, "It changed at the last moment, and needs a new check.");
    }
}
