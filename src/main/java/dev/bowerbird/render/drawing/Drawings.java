package dev.bowerbird.render.drawing;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.text.TimedWord;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drawn scenes of one video. */
public interface Drawings {
    /** An opaque still, 1080 by 1920 or in the video's own shape, which the renderer moves slowly behind a scene that has no picture. */
    BufferedImage backdrop(@Nullable Drawing drawing, int sceneIndex);

    /** Another view, for the scene to cut to. */
    default BufferedImage secondBackdrop(@Nullable Drawing drawing, int sceneIndex) {
        return backdrop(drawing, sceneIndex);
    }

    /** A star field of the same size, for behind the photo of a planet. */
    BufferedImage space(int sceneIndex);

    Painter painter(Drawing drawing, double sceneSeconds, List<TimedWord> words);

    /** For a drawing that places the scene's picture itself. */
    default Painter painter(Drawing.Meme meme, double sceneSeconds, BufferedImage picture) {
        return painter(meme, sceneSeconds, List.of());
    }
}
