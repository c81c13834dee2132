package dev.bowerbird.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Category;
import dev.bowerbird.judging.JudgingSettings.Standard;
import dev.bowerbird.judging.rules.Posture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgingSettingsTest {
    @TempDir
    Path folder;

    @Test
    void anEmptySectionGivesTheDefaults() throws IOException {
        assertThat(read("")).isEqualTo(new JudgingSettings(0.6, 0.4, 2, Map.of()));
        assertThat(read("{categories: {explainer: }}")).isEqualTo(JudgingSettings.DEFAULT);
    }

    @Test
    void whatIsLeftOutKeepsItsDefault() throws IOException {
        JudgingSettings settings = read(
                "{Mean: 0.7, samples: 3, categories: {Sky Brief: {tone: Relaxed}, explainer: {citations: optional}}}");

        assertThat(settings)
                .isEqualTo(new JudgingSettings(
                        0.7,
                        0.4,
                        3,
                        Map.of(
                                Category.SKY_BRIEF, new Standard(Posture.RELAXED, true, false),
                                Category.EXPLAINER, new Standard(Posture.BALANCED, true, false))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {mean: 60}                                | judging.mean is 60.0. Give a number from 0 to 1
            {floor: -0.1}                             | judging.floor
            {floor: high}                             | judging.floor
            {samples: 1}                              | from 2 to 8
            {samples: 2.5}                            | whole number
            {sample: 2}                               | unknown setting "sample"
            {categories: {poem: {tone: strict}}}      | sky-brief, explainer
            {categories: {explainer: {tone: mellow}}} | strict, balanced, relaxed
            """)
    void aBadSettingIsNamed(String section, String message) {
        assertThatThrownBy(() -> read(section))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private JudgingSettings read(String section) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "channels:\n  - id: main\n    judging: " + section + "\n");
        Settings settings = new Settings(studio, Map.of());
        return JudgingSettings.read(settings, settings.channel(null));
    }
}
