package dev.bowerbird.providers.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalModelsTest {
    @TempDir
    Path cache;

    @Test
    void aParaphraseIsNearerThanASentenceWithTheSameWords() {
        Embedder embedder = RealModels.embedder();
        Meaning comet = embedder.meaning("A comet will pass close to the Earth");

        assertThat(comet.to(comet)).isCloseTo(1, within(1e-4));
        assertThat(comet.to(embedder.meaning("Icy visitor from space to fly by our planet")))
                .isGreaterThan(comet.to(embedder.meaning("A law will pass close to the election")) + 0.1);
    }

    @Test
    void entailmentTellsTheThreeCasesApart() {
        Entailment entailment = RealModels.entailment();
        String evidence = "Mars has two small moons, Phobos and Deimos.";

        assertThat(entailment.weigh(evidence, "Phobos is a moon of Mars.").follows())
                .isGreaterThan(0.9);
        assertThat(entailment.weigh(evidence, "Mars has no moons.").conflicts()).isGreaterThan(0.9);
        assertThat(entailment.weigh(evidence, "Phobos was discovered in 1877.").open())
                .isGreaterThan(0.9);
    }

    @Test
    void aTextBeyondTheModelsReachIsCut() {
        assertThat(RealModels.embedder().meaning("moon ".repeat(2000)).direction())
                .hasSize(768);
    }

    @Test
    void aMissingModelIsNamedWithTheNextStep() {
        LocalModels models = LocalModels.of(new Tools(Map.of("BOWERBIRD_CACHE", cache.toString())));

        assertThat(models.embedder()).isEmpty();
        assertThat(models.problem(LocalModel.EMBEDDING).orElseThrow())
                .contains("all-mpnet-base-v2", "./bowerbird setup");
    }

    @Test
    void aDamagedModelIsReportedAndLeavesNothingBehind() throws IOException {
        Path own = Files.createDirectories(cache.resolve("own").resolve(LocalModel.ENTAILMENT.label()));
        for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
            Files.writeString(own.resolve(file), "{}");
        }
        LocalModels models = LocalModels.of(new Tools(Map.of(
                "BOWERBIRD_CACHE",
                cache.toString(),
                "BOWERBIRD_LOCAL_MODELS",
                cache.resolve("own").toString())));

        assertThat(models.entailment()).isEmpty();
        assertThat(models.problem(LocalModel.ENTAILMENT).orElseThrow()).contains(own.toString(), "does not load");
        assertThat(cache.resolve("models-onnx")).isEmptyDirectory();
    }

    @Test
    void theyCanBeTurnedOff() {
        assertThat(LocalModels.of(new Tools(Map.of("BOWERBIRD_LOCAL_MODELS", "Off"))))
                .isSameAs(LocalModels.NONE);
    }

    @Test
    void theLauncherFetchesTheModelsThatAreLoaded() throws IOException {
        String script = Files.readString(Path.of("scripts/tools.sh"));

        for (LocalModel model : LocalModel.values()) {
            assertThat(script).contains(model.published() + " ");
        }
    }
}
