package dev.bowerbird.evolution.proposals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvolutionSettingsTest {
    @TempDir
    Path folder;

    private EvolutionSettings read(String yaml, Map<String, String> environment) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), yaml);
        return EvolutionSettings.read(new Settings(studio, environment));
    }

    @Test
    void aPersonMergesUnlessToldOtherwiseAndTheEnvironmentHasTheLastWord() throws IOException {
        String yaml = "evolution: {autonomous_merge: true, breeding: off}";

        assertThat(read("evolution:", Map.of())).isEqualTo(new EvolutionSettings(false, true));
        assertThat(read(yaml, Map.of())).isEqualTo(new EvolutionSettings(true, false));
        assertThat(read(yaml, Map.of("AUTONOMOUS_MERGE", "False", "BOWERBIRD_BREEDING", "1")))
                .isEqualTo(new EvolutionSettings(false, true));
    }

    @Test
    void aMisspeltValueIsNamedAndNotGuessed() {
        assertThatThrownBy(() -> read("", Map.of("AUTONOMOUS_MERGE", "ture")))
                .hasMessageContaining("AUTONOMOUS_MERGE is \"ture\"");
    }
}
