package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.evolution.github.Workflows;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class WorkflowCommandsTest {
    private static final String LAUNCHER = "./bowerbird ";

    @ParameterizedTest
    @ValueSource(strings = {"generate", "fitness", "mutator", "gate", "deploy"})
    void everyCommandThatAWorkflowRunsExistsWithThoseOptions(String workflow) {
        List<String> commands = Workflows.steps(workflow).stream()
                .map(step -> step.path("run").asText())
                .filter(line -> line.startsWith(LAUNCHER) && !line.contains("--help"))
                .map(line -> line.substring(LAUNCHER.length()).replaceAll("\"\\$[^\"]+\"", "1"))
                .toList();

        assertThat(commands).isNotEmpty().allSatisfy(command -> {
            CommandLine.ParseResult parsed =
                    Invocation.parser(new CommonOptions()).parseArgs(command.split(" ", -1));
            Object last = parsed.asCommandLineList().getLast().getCommand();
            assertThat(last).isInstanceOf(Action.class);
        });
    }
}
