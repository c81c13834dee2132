package dev.bowerbird.evolution.mutator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.brief.Brief;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the mutator's process is handed, and how it is ended. */
class HandoverTest {
    @TempDir
    Path folder;

    @Test
    void aProcessHasNoVariableButThoseItIsGiven() throws IOException {
        String seen = new Subprocess()
                .run(List.of("/usr/bin/env"), Map.of("ONLY", "this"), folder, Duration.ofMinutes(1))
                .out();

        assertThat(seen.lines()).containsExactly("ONLY=this");
    }

    @Test
    void aProcessThatPassesItsLimitIsStopped() {
        List<String> endless = List.of("/bin/sleep", "86399");

        assertThatThrownBy(() -> new Subprocess().run(endless, Map.of(), folder, Duration.ofMillis(50)))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContaining("was stopped");
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains("86399"));
    }

    @Test
    void theCopyOfTheVariantsHasNoRepositoryAndNoLinks() throws IOException {
        Path variants = new MadeUpStock(folder).folder;
        Files.createSymbolicLink(
                variants.resolve("variant_1/prompts/link.md"), Files.writeString(folder.resolve("private"), "text"));

        FolderCopy.copy(variants, folder.resolve("copy"));

        assertThat(folder.resolve("copy").toFile().list()).containsExactly("variant_1");
        assertThat(folder.resolve("copy/variant_1/prompts").toFile().list())
                .containsExactlyInAnyOrder("writer.md", "ideas.md");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "variants/../escaped",
                "variants//escaped",
                "variants/a\\..\\..\\escaped",
                "variants/.git/config",
                "escaped"
            })
    void aBriefsFilesStayInTheirFolder(String path) {
        assertThatThrownBy(() -> FolderCopy.unpack(List.of(new Proposal.File(path, "text")), folder.resolve("copy")))
                .isInstanceOf(BadInputException.class);
        assertThat(folder.toFile().list()).containsExactly("copy");
    }

    @Test
    void aBriefIsReadBackAsItWasWritten() throws IOException {
        MadeUpStock stock = new MadeUpStock(folder);
        stock.suggest("variant_1", 0.01, "tone=plain");
        Brief brief = stock.brief();

        assertThat(BriefFile.read(Files.writeString(folder.resolve("brief.json"), Json.write(brief))))
                .isEqualTo(brief);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "{}", "private words", "{\"date\": \"private words\"}"})
    void anyOtherFileIsRefusedWithoutBeingQuoted(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("brief.json"), text);

        assertThatThrownBy(() -> BriefFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a whole brief")
                .hasMessageNotContaining("private");
    }
}
