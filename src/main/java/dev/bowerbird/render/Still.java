package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Plane;
import dev.bowerbird.render.speech.Delivery;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * One frame of a storyboard, painted as its video would have it, with no speech and no encoder.
 *
 * @param notes what a render would tell the owner
 */
public record Still(BufferedImage image, List<String> notes) {
    /**
     * Blocks. The scene's words are spread over its seconds, as in a video with captions alone.
     *
     * @param scene counted from 1
     * @param share how far into that scene, from 0 to 1
     */
    public static Still of(Storyboard storyboard, Path mediaFolder, int scene, double share, Tools tools)
            throws IOException {
        Narrator narrator = new Narrator(tools);
        Plan plan = Plan.of(storyboard.withVoice(Delivery.NO_VOICE, storyboard.language()), mediaFolder, narrator);
        Set<String> notes = new LinkedHashSet<>();
        Typeface typeface = Branding.typeface(plan, tools.fonts(), notes::add);
        try (Scratch scratch = Scratch.create()) {
            TimedScene timed =
                    Timeline.narrate(plan, narrator, typeface, scratch.resolve("unused"), notes::add, _ -> {})
                            .scenes()
                            .stream()
                            .filter(each -> each.number() == scene)
                            .findFirst()
                            .orElseThrow(() -> new BadInputException("Scene %d has nothing to show.".formatted(scene)));
            Frame kept = new Frame(plan.layout());
            int wanted = (int) Math.round(share * (timed.frames() - 1));
            new Film(plan, new Ffmpeg(tools), typeface, notes::add)
                    .play(timed, index -> index == wanted, frame -> kept.paste(frame, 0, 0));
            typeface.missingNote().ifPresent(notes::add);
            return new Still(inColour(kept), List.copyOf(notes));
        }
    }

    public byte[] png() throws IOException {
        return encoded("png");
    }

    /** Several times as quick to write, and as small. */
    public byte[] jpeg() throws IOException {
        return encoded("jpeg");
    }

    private byte[] encoded(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage inColour(Frame frame) {
        Plane luma = frame.plane(0);
        BufferedImage image = new BufferedImage(luma.width(), luma.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = Pixels.of(image);
        for (int y = 0; y < luma.height(); y++) {
            for (int x = 0; x < luma.width(); x++) {
                pixels[y * luma.width() + x] = Bt709.rgb(
                        luma.get(x, y),
                        frame.plane(1).get(x / 2, y / 2),
                        frame.plane(2).get(x / 2, y / 2));
            }
        }
        return image;
    }
}
