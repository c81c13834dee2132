package dev.bowerbird.evolution.github;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.ProposedVariant;
import dev.bowerbird.evolution.gate.Screening;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.remote.Allowance;
import dev.bowerbird.evolution.remote.Mirror;
import dev.bowerbird.evolution.remote.VariantsTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.lib.ObjectId;

/** Turns a proposal into a pull request. Only what has passed inspection is pushed. Blocking, and safe to repeat. */
public final class Opening {
    static final String SECRET_LABEL = "secret-finding";

    private static final int BRANCH_DIGITS = 12;
    private static final String WITHHELD_NOTE = """
            The mutator's proposal held something that looks like a secret, so none of it was pushed.

            The log of the mutator workflow says which kind. If it may be one of the workflow's own, replace that key.
            Then close this pull request: it cannot be merged.
            """;

    /** The base branch as it was fetched. */
    private record Base(Mirror mirror, ObjectId commit, VariantsTree variants) {}

    private final GitHubSettings settings;
    private final GitHub github;
    private final Screening screening;

    public Opening(Settings settings, Screening screening) {
        this.settings = GitHubSettings.read(settings);
        this.github = new GitHub(this.settings);
        this.screening = screening;
    }

    /** For a run in which the mutator proposed nothing. An earlier proposal may still be waiting. */
    public Outcome withoutProposal() {
        return waiting().orElseGet(() -> new Outcome(Result.NONE, null, "There is no proposal.", List.of()));
    }

    /** Takes the file that {@code mutate} wrote. */
    public Outcome open(Path file) throws IOException {
        Proposal proposed = ProposalFile.read(file);
        try (Scratch scratch = Scratch.create();
                Mirror mirror = Mirror.in(scratch.resolve("git"), Allowance.USUAL)) {
            ObjectId commit = mirror.fetchBranch(settings.git(), settings.base());
            Base base = new Base(mirror, commit, VariantsTree.of(mirror.repository(), commit));
            Proposal proposal = FreeId.among(ids(base.variants()), proposed);
            Verdict verdict = screening.inspect(proposal, base.variants().copyTo(scratch.resolve("variants")));
            if (verdict.findings().stream().anyMatch(Verdict.Finding::secret)) {
                return withhold(base, proposal, verdict);
            }
            return verdict.passed()
                    ? propose(base, proposal)
                    : new Outcome(Result.RED, null, "The proposal is red, so it was not pushed.", verdict.findings());
        }
    }

    /** The branch is named after the genome, so that one which a person has closed does not come back. */
    private Outcome propose(Base base, Proposal proposal) throws IOException {
        String branch = PullRequest.MUTATORS_BRANCHES
                + ProposedVariant.read(proposal).genomeHash().substring(0, BRANCH_DIGITS);
        Optional<Outcome> held = waiting()
                .or(() -> github.pullRequestOf(branch)
                        .map(earlier -> Outcome.of(Result.NONE, earlier, "The same genome was proposed before.")));
        if (held.isPresent()) {
            return held.get();
        }
        Experiment experiment = proposal.experiment();
        String title = "Add " + experiment.variant();
        push(base, branch, files(base.variants(), proposal), title, experiment);
        PullRequest pull = github.open(branch, title, InertText.body(experiment));
        github.startGate(pull);
        return Outcome.of(Result.OPENED, pull, "Proposed %s.".formatted(experiment.variant()));
    }

    /**
     * One proposal is open at a time, since two would conflict in the log. A red one is closed. Any other goes to the
     * gate again, as what kept it from merging may have passed.
     */
    private Optional<Outcome> waiting() {
        for (PullRequest pull : github.openPullRequests()) {
            if (!pull.mutatorsProposal()) {
                continue;
            }
            if (!github.failedTheGate(pull.head())) {
                github.startGate(pull);
                return Optional.of(Outcome.of(Result.NONE, pull, "A proposal is open already."));
            }
            github.close(pull);
        }
        return Optional.empty();
    }

    /** GitHub opens no pull request without a change, so a fixed note takes the proposal's place. */
    private Outcome withhold(Base base, Proposal proposal, Verdict verdict) throws IOException {
        String branch =
                PullRequest.WITHHELD_BRANCHES + Hashes.of(Json.write(proposal)).substring(0, BRANCH_DIGITS);
        String title = "A proposal was withheld for a secret";
        PullRequest pull = github.pullRequestOf(branch).orElse(null);
        if (pull == null) {
            push(
                    base,
                    branch,
                    Map.of(base.variants().prefix() + "WITHHELD.md", WITHHELD_NOTE),
                    title,
                    proposal.experiment());
            pull = github.open(branch, title, WITHHELD_NOTE);
        }
        github.label(pull, SECRET_LABEL);
        return new Outcome(
                Result.WITHHELD,
                pull.url(),
                "The secret scan has findings, so the proposal was not pushed.",
                verdict.findings().stream().filter(Verdict.Finding::secret).toList());
    }

    /** The branch has no pull request, so what it holds is left from a run that was cut short. */
    private void push(Base base, String branch, Map<String, String> files, String message, Experiment experiment)
            throws IOException {
        ObjectId commit = Commits.on(base.mirror().repository(), base.commit(), files, message, experiment.date());
        base.mirror().push(settings.git(), commit, branch, true);
    }

    private static Map<String, String> files(VariantsTree base, Proposal proposal) throws IOException {
        Map<String, String> files = new TreeMap<>();
        proposal.files()
                .forEach(file ->
                        files.put(base.prefix() + file.path().substring(VariantsTree.PREFIX.length()), file.text()));
        files.put(
                base.prefix() + ExperimentsLog.FILE,
                base.log().with(proposal.experiment()).text());
        return files;
    }

    private static Set<String> ids(VariantsTree variants) throws IOException {
        Set<String> ids = new HashSet<>(variants.variants().keySet());
        variants.log().experiments().forEach(experiment -> ids.add(experiment.variant()));
        return ids;
    }
}
