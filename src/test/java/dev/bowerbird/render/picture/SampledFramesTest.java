package dev.bowerbird.render.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.render.model.Glb;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampledFramesTest {
    private final Ffmpeg ffmpeg = new Ffmpeg(Fixtures.TOOLS);

    @TempDir
    Path folder;

    @Test
    void whatAClipShowsOnlyInItsLastSecondIsSeen() throws IOException {
        Path clip = Fixtures.ffmpeg(
                "-f lavfi -i color=blue:size=36x64:rate=5:duration=4 -vf drawbox=t=fill:c=red:enable=gte(t\\,3)",
                folder.resolve("clip.mp4"));

        assertThat(redness(clip)).containsExactly(false, false, false, true);
    }

    @Test
    void whatAModelShowsOnlyOnItsBackIsSeen() throws IOException {
        assertThat(redness(Files.write(folder.resolve("ball.glb"), Glb.ball(0x0000C0, 0xC00000))))
                .containsExactly(false, false, true, true, true, false);
    }

    @Test
    void aFileThatOnlyBeginsLikeAClipIsRefused() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.mp4"), "....ftypisom....");

        assertThatThrownBy(() -> SampledFrames.of(broken, ffmpeg))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("damaged");
    }

    private List<Boolean> redness(Path file) throws IOException {
        List<Boolean> red = new ArrayList<>();
        for (byte[] jpeg : SampledFrames.of(file, ffmpeg)) {
            BufferedImage frame = ImageIO.read(new ByteArrayInputStream(jpeg));
            Color middle = new Color(frame.getRGB(frame.getWidth() / 2, frame.getHeight() / 2));
            red.add(middle.getRed() > middle.getBlue());
        }
        return red;
    }
}
