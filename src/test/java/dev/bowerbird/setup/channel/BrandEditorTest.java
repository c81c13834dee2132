package dev.bowerbird.setup.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.studio.VideoSettings;
import dev.bowerbird.studio.brand.BrandSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrandEditorTest {
    @TempDir
    Path folder;

    private StudioFolder studio;
    private Settings settings;
    private BrandEditor editor;

    @BeforeEach
    void open() {
        studio = new StudioFolder(folder.resolve("Bob's studio: 第1")).create();
        settings = new Settings(studio, Map.of());
        editor = new BrandEditor(new ChannelSetup(studio), studio, settings, Fixtures.TOOLS);
    }

    @Test
    void aBrandIsSavedBesideTheCommentsAndCanBeEmptiedAgain() throws IOException {
        Channel channel = settings.channel(null);
        Path upload = folder.resolve("upload");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", upload.toFile());
        String logo = editor.receive(channel, BrandEditor.Role.LOGO, "C:\\art\\my logo.png", upload);

        editor.save(channel, new Brand("", "FC0", null, logo, " Look  up: \"now\" ", "More at #sky\r\nBye"));
        editor.save(channel, BrandSettings.of(settings, channel));

        assertThat(BrandSettings.of(settings, channel))
                .isEqualTo(new Brand(
                        null, "#ffcc00", null, "brand/main/my-logo.png", "Look up: \"now\"", "More at #sky\nBye"));
        assertThat(studio.root().resolve("brand/main/my-logo.png")).hasSameBinaryContentAs(upload);
        assertThat(studio.settings()).content().contains("# Videos a day.").containsOnlyOnce("#sky");

        editor.save(channel, Brand.NONE);

        assertThat(BrandSettings.of(settings, channel)).isEqualTo(Brand.NONE);
    }

    @Test
    void whatCannotBeUsedIsRefusedAndNothingIsSaved() throws IOException {
        Channel channel = settings.channel(null);
        String before = Files.readString(studio.settings());
        Path text = Files.writeString(folder.resolve("upload"), "words");

        assertThatThrownBy(() -> editor.receive(channel, BrandEditor.Role.FONT, "a.woff2", text))
                .hasMessageContaining("font a.woff2 cannot be used: it is not a TrueType");
        assertThatThrownBy(
                        () -> editor.save(channel, new Brand(null, null, null, "brand/../library/a.png", null, null)))
                .hasMessageContaining("not in the studio's brand folder");
        assertThatThrownBy(() -> editor.save(channel, new Brand(null, "blurple", null, null, null, null)))
                .hasMessageContaining("Give a colour");
        assertThatThrownBy(() -> editor.save(channel, new Brand(null, null, null, null, null, "é".repeat(751))))
                .hasMessageContaining("1502 bytes");
        assertThat(studio.settings()).hasContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#ffcc00", "001122"})
    void aColourThatYamlWouldMisreadIsNotPassedOver(String colour) throws IOException {
        Files.writeString(studio.settings(), "channels:\n  - brand:\n      accent: " + colour + "\n");

        assertThatThrownBy(() -> BrandSettings.of(settings, settings.channel(null)))
                .hasMessageContaining("put the brand's accent in quotes");
    }

    @Test
    void anAspectNeedsNoQuotes() throws IOException {
        Files.writeString(studio.settings(), "channels:\n  - video:\n      aspect: 16:9\n      seconds: 45\n");

        assertThat(VideoSettings.of(settings, settings.channel(null))).isEqualTo(new VideoSpec(Aspect.WIDE, 45));
    }
}
