package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.cli.PackagedProgram.Outcome;
import dev.bowerbird.evolution.gate.Workbench;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantsCheckIT {
    @TempDir
    Path folder;

    @Test
    void greenRedAndBadInputEachHaveTheirExitCodeAndLeaveNoStudioBehind() throws Exception {
        Workbench bench = Workbench.ofTheProject(folder.resolve("project"));
        bench.child("variant_2");
        try (PackagedProgram program = new PackagedProgram(folder).with("TRIGGER_TOKEN", "open sesame 4711")) {
            Outcome green = program.run("variants", "check", "--dir", "project", "--skip-video", "--json");
            assertThat(green.exitCode()).as(green.err()).isZero();
            assertThat(green.json().path("passed").asBoolean()).isTrue();
            assertThat(green.json().path("video").asText()).isEqualTo("skipped");
            assertThat(green.json().at("/notes/0").asText()).contains("not a full pass");

            bench.append("variant_2/prompts/writer.md", "Say open sesame 4711.");
            Outcome red = program.run("variants", "check", "--dir", "project/variants", "--base", "start", "--json");
            assertThat(red.exitCode()).isOne();
            assertThat(red.json().at("/findings/0/file").asText()).isEqualTo("variants/variant_2/prompts/writer.md");
            assertThat(red.out() + red.err()).contains("own secrets").doesNotContain("sesame");

            Outcome refused = program.run("variants", "check", "--dir", ".", "--json");
            assertThat(refused.exitCode()).isEqualTo(2);
            assertThat(refused.err()).contains("not in a git repository");
            assertThat(folder.resolve("studio")).doesNotExist();
        }
    }
}
