package dev.bowerbird.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Generation.Screening;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyntheticMediaTest {
    @Test
    void aVideoWithAGeneratedPictureIsDeclaredThoughTheSettingIsOff(@TempDir Path folder) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "channels: [{publishing: {synthetic_media: false}}]");
        Settings settings = new Settings(studio, Map.of());
        PublishingSettings off = PublishingSettings.read(settings, settings.channel(null));
        Item plain = Fixtures.item(new Slot("main", LocalDate.of(2027, 3, 1), 1));
        var generation = new Generation(
                Generation.Medium.CLIP,
                "fal",
                "m",
                "A heron",
                "job",
                new Screening(Screening.Result.PASSED, "owner", ""));
        Provenance withClip =
                plain.provenance().with(new Provenance.Media("made.mp4", Credit.own("made.mp4"), generation));

        assertThat(off.declaresSynthetic(plain)).isFalse();
        assertThat(off.declaresSynthetic(plain.with(plain.produced().with(withClip), List.of())))
                .isTrue();
    }
}
