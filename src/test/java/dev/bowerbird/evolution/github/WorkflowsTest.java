package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkflowsTest {
    private static final String EVERY_WORKFLOW = "dev.bowerbird.evolution.github.Workflows#names";

    private static List<String> secrets(JsonNode part) {
        return Pattern.compile("secrets\\W+(\\w*)")
                .matcher(part.toString())
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    private static JsonNode step(String workflow, String command) {
        return Workflows.steps(workflow).stream()
                .filter(step -> step.path("run").asText().contains(command))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> cron(String workflow) {
        return List.of(
                Workflows.read(workflow).at("/on/schedule/0/cron").asText().split(" ", -1));
    }

    @ParameterizedTest
    @MethodSource(EVERY_WORKFLOW)
    void everyJobHasATimeLimitAQueueAndStatedPermissions(String name) {
        JsonNode workflow = Workflows.read(name);

        assertThat(workflow.path("permissions").isObject()).isTrue();
        assertThat(workflow.path("permissions").toString()).doesNotContain("write");
        assertThat(workflow.path("jobs")).isNotEmpty().allSatisfy(job -> {
            assertThat(job.path("timeout-minutes").asInt()).isBetween(1, 60);
            assertThat(workflow.has("concurrency") || job.has("concurrency")).isTrue();
            assertThat(job.path("permissions").isTextual()).isFalse();
        });
    }

    @ParameterizedTest
    @MethodSource(EVERY_WORKFLOW)
    void actionsArePinnedNoTokenStaysInTheCheckoutAndNothingIsPastedIntoAShell(String name) {
        assertThat(Workflows.steps(name)).isNotEmpty().allSatisfy(step -> {
            String action = step.path("uses").asText();
            assertThat(action).matches("|\\./\\.github/actions/\\w+|actions/[\\w/-]+@[0-9a-f]{40}");
            assertThat(step.path("run").asText()).doesNotContain("${{");
            if (action.startsWith("actions/checkout")) {
                assertThat(step.at("/with/persist-credentials").asText()).isEqualTo("false");
            }
        });
    }

    @ParameterizedTest
    @MethodSource(EVERY_WORKFLOW)
    void onlyBowerbirdsOwnCommandsSeeASecretAndNoneSeesTheDatabase(String name) {
        JsonNode workflow = Workflows.read(name);

        assertThat(workflow.toString()).doesNotContain("MONGO");
        assertThat(secrets(workflow.path("env"))).isEmpty();
        workflow.path("jobs").forEach(job -> {
            String shared = job.path("env").toString().replaceAll("secrets\\.\\w+ != ''", "");
            assertThat(shared).doesNotContain("secrets", "github.token");
        });
        assertThat(Workflows.steps(name))
                .filteredOn(step -> !secrets(step).isEmpty() || step.toString().contains("github.token"))
                .allSatisfy(step -> assertThat(step.path("run").asText()).matches("\\./bowerbird [^;&|\\n]+"));
    }

    @Test
    void onlyTwoJobsCanWrite() throws IOException {
        List<String> writes = new ArrayList<>();
        for (String name : Workflows.names()) {
            Workflows.read(name)
                    .path("jobs")
                    .forEachEntry((job, content) -> content.path("permissions").forEachEntry((scope, level) -> {
                        if (level.asText().equals("write")) {
                            writes.add(job + " " + scope);
                        }
                    }));
        }

        assertThat(writes)
                .containsExactlyInAnyOrder(
                        "propose contents",
                        "propose pull-requests",
                        "propose actions",
                        "settle contents",
                        "settle pull-requests",
                        "settle statuses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "fitness", "mutator", "deploy"})
    void withoutSecretsNoStepRuns(String name) {
        assertThat(Workflows.read(name).path("jobs")).isNotEmpty().allSatisfy(job -> {
            assertThat(job.at("/env/CONFIGURED").asText())
                    .matches("\\$\\{\\{ secrets\\.\\w+ != '' && secrets\\.\\w+ != '' }}");
            assertThat(job.path("steps"))
                    .allSatisfy(step -> assertThat(step.path("if").asText()).isEqualTo("env.CONFIGURED == 'true'"));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "fitness"})
    void aTriggerHoldsOnlyTheAddressAndItsToken(String name) {
        assertThat(secrets(Workflows.read(name))).containsExactly("BOWERBIRD_STUDIO_URL", "TRIGGER_TOKEN");
    }

    @Test
    void theMutatorHoldsItsOwnTokenAndModelKeysAndNothingForGitHub() {
        assertThat(secrets(Workflows.read("mutator")))
                .containsExactly(
                        "BOWERBIRD_STUDIO_URL", "BOWERBIRD_MUTATOR_TOKEN", "OPENROUTER_API_KEY", "GEMINI_API_KEY");
        assertThat(step("mutator", "mutate --from").toString()).doesNotContain("GITHUB_TOKEN", "github.token");
        assertThat(secrets(step("mutator", "pull-request open")))
                .containsAll(secrets(step("mutator", "mutate --from")));
    }

    @Test
    void nothingIsProposedBeforeTheCodeIsLockedAndTheClosedProposalsAreKnown() {
        assertThat(Workflows.steps("mutator"))
                .containsSubsequence(
                        step("mutator", "codeowners --check"),
                        step("mutator", "pull-request closed --out \"$RUNNER_TEMP/closed.json\""),
                        step("mutator", "--declined \"$RUNNER_TEMP/closed.json\""));
    }

    @Test
    void theMutatorRunsSixHoursAfterFitnessEveryThirdDay() {
        List<String> later = new ArrayList<>(cron("fitness"));
        later.set(1, String.valueOf(Integer.parseInt(later.get(1)) + 6));

        assertThat(cron("mutator")).isEqualTo(later);
        assertThat(later.get(2)).endsWith("/3");
        assertThat(cron("generate")).endsWith("*", "*", "*");
    }

    @Test
    void theGateRunsMainsCodeAndSettlesByWhatItsChecksGave() {
        JsonNode gate = Workflows.read("gate");

        assertThat(gate.path("on").fieldNames())
                .toIterable()
                .containsExactly("pull_request_target", "workflow_dispatch");
        assertThat(gate.at("/on/pull_request_target").toString()).doesNotContain("paths");
        assertThat(Workflows.steps("gate")).allSatisfy(step -> {
            if (step.path("uses").asText().startsWith("actions/checkout")) {
                assertThat(step.path("with").toString()).isEqualTo("{\"ref\":\"main\",\"persist-credentials\":false}");
            }
            assertThat(step.path("run").asText()).doesNotContainPattern("\\b(git|gh) ");
        });
        assertThat(gate.toString()).doesNotContain("continue-on-error");
        assertThat(secrets(gate.at("/jobs/check"))).isEmpty();
        assertThat(gate.at("/jobs/check").toString()).contains("pull-request check", ".ci/invariants");
        assertThat(step("gate", "pull-request settle").at("/env/CHECKS").asText())
                .isEqualTo("${{ needs.check.result }}");
    }

    @Test
    void onlyAPushThatPassedCiIsDeployed() {
        JsonNode deploy = Workflows.read("deploy");

        assertThat(deploy.at("/on/workflow_run/workflows/0"))
                .isEqualTo(Workflows.read("ci").path("name"));
        assertThat(deploy.at("/jobs/push/if").asText())
                .isEqualTo(
                        "github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'");
    }

    @Test
    void everyInvariantTestThatTheGateNamesExists() throws IOException {
        String named = Files.readString(Path.of(".ci/invariants")).replaceFirst("(?s).*tests=\\((.*?)\\).*", "$1");
        try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".java", ""))
                            .toList())
                    .contains(named.strip().split("\\s+", -1));
        }
    }
}
