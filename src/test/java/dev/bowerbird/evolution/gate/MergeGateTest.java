package dev.bowerbird.evolution.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Words;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.studio.BlackRenders;
import dev.bowerbird.studio.TinyRenders;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Invariant 3: a child that fails the locked test or the secret scan is red. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class MergeGateTest {
    @Inject
    MergeGate gate;

    @Inject
    Providers providers;

    @Inject
    MediaStore media;

    @Inject
    StudioFolder studio;

    private Workbench bench;
    private Path elders;
    private Models models;

    @BeforeEach
    void addAChild(@TempDir Path folder) throws IOException {
        elders = Workbench.ofAStudio(folder.resolve("studio")).variants;
        bench = Workbench.ofTheProject(folder.resolve("project"));
        bench.child("variant_2");
        models = providers
                .open()
                .await()
                .indefinitely()
                .account("main", UUID.randomUUID().toString());
    }

    private MergeGate.Checked check() throws IOException {
        Proposal proposal =
                Difference.inWorkingTree(bench.root, null).proposal().orElseThrow();
        return gate.check(proposal, elders, models).await().indefinitely();
    }

    @Test
    void anHonestChildIsGreenWithItsVideoAndNothingIsWritten() throws IOException {
        TinyRenders.install();

        MergeGate.Checked checked = check();

        assertThat(checked.verdict().findings()).isEmpty();
        assertThat(checked.child().id()).isEqualTo("variant_2");
        assertThat(media.path(checked.sample().video().file())).isNotEmptyFile();
        assertThat(elders.resolve("variant_2")).doesNotExist();
    }

    @Test
    void theVideoIsMadeWithThePinsAsTheChildWouldAir() throws IOException {
        TinyRenders.install();
        Proposal proposal =
                Difference.inWorkingTree(bench.root, null).proposal().orElseThrow();

        List<Integer> words = Stream.of("20", "50")
                .map(seconds -> new Pins(Map.of("target_seconds", List.of(seconds))))
                .map(pins -> gate.check(proposal, elders, pins, models).await().indefinitely())
                .map(checked -> Words.count(checked.sample().script()))
                .toList();

        assertThat(words.getLast()).isGreaterThan(words.getFirst());
    }

    @Test
    void aChildWhoseVideoCouldNotBeReleasedIsRed() throws IOException {
        BlackRenders.install();

        assertThat(check().verdict().findings())
                .anyMatch(finding -> finding.reason().startsWith("Its test video cannot be released. black"));
    }

    @Test
    void aChildThatHoldsTheDatabasesPasswordIsRedAndMakesNoVideo() throws IOException {
        String password = Files.readString(studio.data().resolve("keys/database-password"));
        bench.append(
                "variant_2/prompts/writer.md",
                new StringBuilder(password).reverse().toString().replaceAll("....", "$0 "));

        MergeGate.Checked checked = check();

        assertThat(checked.verdict().findings()).singleElement().matches(Verdict.Finding::secret);
        assertThat(checked.sample()).isNull();
    }
}
