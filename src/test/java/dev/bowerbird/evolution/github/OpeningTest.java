package dev.bowerbird.evolution.github;

import static dev.bowerbird.evolution.remote.BareRepository.child;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.gate.ProposedVariant;
import dev.bowerbird.evolution.github.GitHubStandIn.Pull;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.mutator.BriefFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    private static final String MUTATOR_TOKEN = "only-for-the-mutator";

    @TempDir
    Path folder;

    private Runner runner;
    private GitHubStandIn github;
    private Proposal ember;
    private Proposal aurora;

    @BeforeEach
    void start() throws IOException {
        runner = new Runner(folder, "", MUTATOR_TOKEN);
        github = runner.github;
        ember = child("variant_2", "variant_1", "\"palette\": \"ember\"");
        aurora = child("variant_2", "variant_1", "\"palette\": \"aurora\"");
    }

    @AfterEach
    void stop() {
        runner.close();
    }

    private String changedBy(Pull pull) {
        return runner.git.inBare("diff", "--name-only", "main", pull.branch);
    }

    @Test
    void theBodyIsTheLogEntryAndTheGateIsStartedForThatCommit() throws IOException {
        assertThat(runner.open(ember).result()).isEqualTo(Result.OPENED);

        Pull pull = github.pulls.getFirst();
        assertThat(pull.body).isEqualTo(ExperimentsLog.entry(ember.experiment()));
        assertThat(changedBy(pull).lines())
                .hasSize(4)
                .contains("variants/EXPERIMENTS_LOG.md", "variants/variant_2/manifest.json");
        assertThat(github.dispatches.getFirst().path("head").asText()).isEqualTo(github.head(pull));
        assertThat(github.server.requests.toString()).doesNotContain(GitHubStandIn.TOKEN);
    }

    @Test
    void whileOneIsOpenARerunOnlySendsItToTheGateAgain() throws IOException {
        runner.open(ember);

        assertThat(List.of(
                        runner.open(ember),
                        runner.open(aurora),
                        runner.opening().withoutProposal()))
                .map(Outcome::detail)
                .containsOnly("A proposal is open already.");
        assertThat(github.pulls).hasSize(1);
        assertThat(github.dispatches).hasSize(4).containsOnly(github.dispatches.getFirst());
    }

    @Test
    void aDuplicateThatAnotherRunOpenedMeanwhileIsTakenUp() throws IOException {
        String branch = "mutator/" + ProposedVariant.read(ember).genomeHash().substring(0, 12);
        github.before("POST /pulls", () -> github.opened(branch, GitHubStandIn.BOT));

        assertThat(runner.open(ember).url()).endsWith("/pull/1");
        assertThat(github.pulls).hasSize(1);
    }

    @Test
    void aRedOneIsClosedForTheNextAndDoesNotComeBack() throws IOException {
        runner.open(ember);
        runner.settle(1, github.head(github.pulls.getFirst()), false);

        assertThat(runner.open(ember).detail()).contains("proposed before");
        assertThat(runner.open(aurora).result()).isEqualTo(Result.OPENED);
        assertThat(github.pulls).map(pull -> pull.open).containsExactly(false, true);
    }

    @Test
    void theMutatorIsToldOfThoseThatWereClosedWithoutAMerge() throws IOException {
        runner.open(ember);
        github.pulls.getFirst().open = false;
        runner.open(aurora);

        List<Brief.Declined> closed = ClosedProposals.fetch(runner.job("mutator", "propose"));

        assertThat(BriefFile.readDeclined(Files.writeString(folder.resolve("closed.json"), Json.write(closed))))
                .map(Brief.Declined::genes)
                .containsExactly(ProposedVariant.read(ember).traits());

        github.pulls.getFirst().merged = true;
        assertThat(ClosedProposals.fetch(runner.job("mutator", "propose"))).isEmpty();
    }

    @Test
    void aSettingThatForbidsItIsNamedAndTheRerunWorks() throws IOException {
        github.actionsMayOpenPullRequests = false;
        assertThatThrownBy(() -> runner.open(ember)).hasMessageContaining("must allow Actions to create pull requests");

        github.actionsMayOpenPullRequests = true;
        runner.git.push("main");
        assertThat(runner.open(ember).result()).isEqualTo(Result.OPENED);
    }

    @Test
    void aWrongTokenIsNotRepeatedEvenIfGitHubQuotesIt() {
        runner.environment.put("GITHUB_TOKEN", "an-expired-token");

        assertThatThrownBy(() -> runner.opening().withoutProposal())
                .hasMessageContaining("GITHUB_TOKEN is wrong")
                .hasMessageNotContaining("an-expired-token");
    }

    @Test
    void aSecretIsLabelledAndNeverLeavesTheMachine() throws IOException {
        Proposal leaky = child("variant_2", "variant_1", "\"palette\": \"ember\"", "It says " + MUTATOR_TOKEN);

        Outcome outcome = runner.open(leaky);
        runner.open(leaky);

        assertThat(outcome.result()).isEqualTo(Result.WITHHELD);
        assertThat(github.pulls).singleElement().satisfies(pull -> {
            assertThat(pull.labels).containsExactly("secret-finding");
            assertThat(changedBy(pull)).isEqualTo("variants/WITHHELD.md");
            assertThat(pull.title + pull.body + Json.write(outcome)).doesNotContain(MUTATOR_TOKEN);
        });
        assertThat(runner.git.inBare("cat-file", "--batch-all-objects", "--batch"))
                .doesNotContain(MUTATOR_TOKEN);
        assertThat(runner.settle(github.pulls.getFirst()).result()).isEqualTo(Result.RED);
    }

    @Test
    void aRedProposalIsNotPushed() throws IOException {
        List<Proposal.File> files = new ArrayList<>(ember.files());
        files.add(new Proposal.File("variants/../.github/workflows/gate.yml", "name: open"));

        assertThat(runner.open(Proposal.of(ember.experiment(), files)).result()).isEqualTo(Result.RED);
        assertThat(runner.git.inBare("for-each-ref").lines()).hasSize(1);
    }

    @Test
    void anIdThatOnlyTheRepositoryHasIsPassedOver() throws IOException {
        runner.git.add(aurora);
        runner.git.push("main");

        assertThat(runner.open(ember).detail()).isEqualTo("Proposed variant_3.");
        assertThat(runner.settle(github.pulls.getFirst()).result()).isEqualTo(Result.GREEN);
    }

    @Test
    void aFileThatHoldsNoProposalIsRefusedUnquoted() throws IOException {
        for (String text : List.of("", "hunter2", "[]", "{\"experiment\": {\"date\": \"hunter2\"}}")) {
            Path file = Files.writeString(folder.resolve("other.json"), text);
            assertThatThrownBy(() -> runner.opening().open(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageNotContaining("hunter2");
        }
    }
}
