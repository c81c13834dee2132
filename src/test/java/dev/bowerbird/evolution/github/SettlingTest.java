package dev.bowerbird.evolution.github;

import static dev.bowerbird.evolution.remote.BareRepository.child;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.github.GitHubStandIn.Pull;
import dev.bowerbird.evolution.github.Outcome.Result;
import dev.bowerbird.evolution.remote.BareRepository;
import dev.bowerbird.evolution.remote.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettlingTest {
    private static final String BRANCH = "mutator/proposal";

    private volatile int briefStatus = 200;
    private volatile String brief = "{\"room\": true}";
    private Loopback studio;
    private Runner runner;
    private BareRepository git;
    private GitHubStandIn github;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        studio = new Loopback(exchange -> Loopback.answer(exchange, briefStatus, brief));
        runner = new Runner(folder, studio.address(), "only-for-the-mutator");
        git = runner.git;
        github = runner.github;
    }

    @AfterEach
    void stop() {
        runner.close();
        studio.close();
    }

    private Pull pushed(String branch, String author) {
        git.push(branch);
        return github.opened(branch, author);
    }

    private Pull proposal(String branch, String author) throws IOException {
        git.add(child("variant_2", "variant_1", "\"palette\": \"ember\""));
        return pushed(branch, author);
    }

    private void assertWaits(Pull pull, String why) throws IOException {
        Outcome outcome = runner.settle(pull);
        assertThat(outcome.result()).isEqualTo(Result.GREEN);
        assertThat(outcome.detail()).contains(why);
        assertThat(github.state(github.head(pull))).isEqualTo("success");
        assertThat(pull.merged).isFalse();
    }

    private void assertRed(Pull pull) throws IOException {
        assertThat(runner.settle(pull).result()).isEqualTo(Result.RED);
        assertThat(github.state(github.head(pull))).isEqualTo("failure");
        assertThat(pull.merged).isFalse();
    }

    @Test
    void aGreenProposalMergesOnce() throws IOException {
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);

        assertThat(runner.settle(pull).result()).isEqualTo(Result.MERGED);
        String merged = runner.main();

        assertThat(runner.settle(pull).detail()).isEqualTo("It is merged already.");
        assertThat(runner.main()).isEqualTo(merged);
        assertThat(git.inBare("show", "main:variants/variant_2/manifest.json")).contains("ember");
    }

    @Test
    void itWaitsWithoutTheToggleDuringAHaltWithoutRoomAndWhenTheStudioIsSilent() throws IOException {
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);

        runner.environment.put("AUTONOMOUS_MERGE", "");
        assertWaits(pull, "a person");
        runner.environment.put("AUTONOMOUS_MERGE", "TRUE");
        brief = "{\"room\": false}";
        assertWaits(pull, "no room");
        briefStatus = 409;
        assertWaits(pull, "halted");
        briefStatus = 503;
        assertWaits(pull, "could not be asked");
        runner.environment.remove(Trigger.URL);
        assertWaits(pull, "is not set");
    }

    @Test
    void nothingMergesItselfWithoutAnOwnerWhomGitHubKnows() throws IOException {
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);

        github.ownerIsUnknown = true;
        assertWaits(pull, "errors in CODEOWNERS");
        git.checkOut("main");
        git.write(CodeOwners.FILE, "# Nobody yet.\n");
        git.push("main");
        assertWaits(pull, "bowerbird codeowners");
        git.write("src/Harness.java", "class Harness { int cap = 40; }\n");
        assertThat(runner.settle(pushed("code", "person")).detail()).contains("bowerbird codeowners");
    }

    @Test
    void aRuleThatTheTokenCannotMeetIsExplained() throws IOException {
        github.requiresApproval = true;

        assertWaits(proposal(BRANCH, GitHubStandIn.BOT), "GITHUB_TOKEN can supply neither");
    }

    @Test
    void failedChecksAreRedThoughTheFilesAreSound() throws IOException {
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);

        assertThat(runner.settle(1, github.head(pull), false).result()).isEqualTo(Result.RED);
        assertThat(github.state(github.head(pull))).isEqualTo("failure");
        assertThat(pull.merged).isFalse();
    }

    @Test
    void aPushAfterTheCheckOrDuringTheMergeStopsIt() throws IOException {
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);
        String checked = github.head(pull);
        String later = git.push(BRANCH);

        assertThat(runner.settle(1, checked, true).result()).isEqualTo(Result.CHANGED);
        assertThat(github.statuses).isEmpty();

        github.before("PUT /pulls/1/merge", () -> git.push(BRANCH));
        assertThat(runner.settle(1, later, true).result()).isEqualTo(Result.CHANGED);
        assertThat(github.state(github.head(pull))).isEqualTo("none");
        assertThat(pull.merged).isFalse();
    }

    @Test
    void aPersonsCodeIsLeftToTheOwnersButTheMutatorsIsRed() throws IOException {
        git.write("src/Harness.java", "class Harness { int cap = 40; }\n");

        Pull persons = pushed("raise-the-cap", "person");
        assertThat(runner.settle(persons).result()).isEqualTo(Result.CODE);
        assertThat(github.state(github.head(persons))).isEqualTo("success");
        assertThat(persons.merged).isFalse();

        assertRed(pushed(BRANCH, "person"));
        assertRed(pushed("another-name", GitHubStandIn.BOT));
    }

    @Test
    void aVariantThatComesWithCodeIsRedWhoeverSendsIt() throws IOException {
        git.write(CodeOwners.FILE, "* @another\n");

        assertRed(proposal(BRANCH, GitHubStandIn.BOT));
        assertRed(pushed("both", "person"));
    }

    @Test
    void aPersonsVariantAndAForksAreGatedButNeverMergeThemselves() throws IOException {
        assertWaits(proposal("my-variant", "person"), "a person");

        Pull fork = pushed(BRANCH, "stranger");
        fork.repository = "stranger/studio";
        assertWaits(fork, "a person");
    }

    @Test
    void aSecretInTheHistoryIsLabelled() throws IOException {
        git.write("variants/note.md", "AKIA" + "Q7ZP".repeat(4));
        git.push(BRANCH);
        git.inClone("rm", "variants/note.md");
        Pull pull = proposal(BRANCH, GitHubStandIn.BOT);

        assertRed(pull);
        assertThat(pull.labels).containsExactly("secret-finding");
    }

    @Test
    void anEmptyOneIsRedAndOneToAnotherBranchIsRefused() throws IOException {
        Pull pull = pushed(BRANCH, GitHubStandIn.BOT);
        assertRed(pull);

        assertThatThrownBy(() -> runner.settle(1, "main", true)).hasMessageContaining("--head");
        pull.base = "release";
        assertThatThrownBy(() -> runner.settle(pull)).isInstanceOf(BadInputException.class);
    }
}
