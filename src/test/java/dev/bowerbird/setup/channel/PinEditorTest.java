package dev.bowerbird.setup.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PinEditorTest {
    private StudioFolder studio;
    private PinEditor editor;

    @BeforeEach
    void start(@TempDir Path folder) {
        studio = new StudioFolder(folder);
        editor = new PinEditor(new ChannelSetup(studio));
    }

    @Test
    void aNewStudioKeepsAllItsCommentsButTheExample() throws IOException {
        editor.pin(channel(), Genes.VOICE, "John");
        editor.restrict(channel(), Genes.MUSIC_LEVEL, List.of("-14", "-13", "-12"));

        assertThat(text())
                .isEqualTo(Resources.text("studio/studio.yaml")
                        .replaceFirst("# genes: .*", "genes:\n      voice: john\n      music_level: -14 to -12"));
    }

    @Test
    void theOwnersCommentsAndSpellingSurvive() throws IOException {
        write("""
                channels:
                  - id: main
                    genes:
                      # Our brand.
                      Palette:
                      - ember # autumn
                      - orchid
                      Hook-Style: question # it works
                      voice: john
                    sky: false
                """);
        editor.pin(channel(), Genes.PALETTE, "aurora");
        editor.unpin(channel(), Genes.HOOK_STYLE);
        editor.unpin(channel(), Genes.VOICE);

        assertThat(text()).isEqualTo("""
                channels:
                  - id: main
                    genes:
                      # Our brand.
                      # autumn
                      palette: aurora
                      # it works
                    sky: false
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "channels: [{id: main}]",
                "channels: [{id: main, genes: {}}]",
                "channels: [{id: main, genes: {tone: warm, voice: ljspeech}}, {id: other, genes: {tone: plain}}]",
                "channels:\n  - id: main\n    genes:\n    sky: true\n",
                "channels:\n  - id: main\n    genes: # later\n",
                "channels:\n  - id: main\n    genes:\n      tone:\n      voice: any",
                "channels:\r\n  - id: main\r\n    genes: {voice: john,\r\n      tone: warm}\r\n"
            })
    void anyLayoutCanBePinnedFreedAndPinnedAgain(String yaml) throws IOException {
        write(yaml);
        for (int round = 0; round < 2; round++) {
            editor.pin(channel(), Genes.VOICE, "john");
            editor.restrict(channel(), Genes.TONE, Pins.values(Genes.TONE, "plain, playful"));
            assertThat(pins().allowed()).containsOnlyKeys("voice", "tone").containsEntry("voice", List.of("john"));

            editor.unpin(channel(), Genes.VOICE);
            editor.unpin(channel(), Genes.TONE);
            editor.unpin(channel(), Genes.TONE);
            assertThat(pins()).isEqualTo(Pins.NONE);
        }
        assertThat(text().contains("{id: other, genes: {tone: plain}}")).isEqualTo(yaml.contains("other"));
    }

    @Test
    void aMistakeChangesNothingAndABadPinCanBeTakenOut() throws IOException {
        String yaml = "channels: [{id: main, genes: {palette: red}}]";
        write(yaml);

        assertThatThrownBy(() -> editor.pin(channel(), Genes.VOICE, "john")).hasMessageContaining("palette cannot be");
        assertThatThrownBy(() -> editor.pin(channel(), Genes.PALETTE, "ember aurora"))
                .hasMessageContaining("genes restrict");
        assertThat(text()).isEqualTo(yaml);

        editor.unpin(channel(), Genes.PALETTE);
        assertThat(pins()).isEqualTo(Pins.NONE);
    }

    private void write(String yaml) throws IOException {
        Files.writeString(studio.settings(), yaml);
    }

    private String text() throws IOException {
        return Files.readString(studio.settings());
    }

    private Channel channel() {
        return new Settings(studio, Map.of()).channel(null);
    }

    private Pins pins() {
        return Pins.read(new Settings(studio, Map.of()), channel());
    }
}
