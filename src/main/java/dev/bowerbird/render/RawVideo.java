package dev.bowerbird.render;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** The finished frames of a storyboard, not encoded: yuv420p, one after another. */
public record RawVideo(Path file, Layout layout, int frames) {

    /** Blocks. The file takes 93 MB for each second of a Short. */
    public static RawVideo of(Storyboard storyboard, Path mediaFolder, Tools tools, RenderCache cache, Scratch scratch)
            throws IOException {
        Narrator narrator = new Narrator(tools, cache.folder());
        Plan plan = Plan.of(storyboard, mediaFolder, narrator);
        Typeface typeface = Branding.typeface(plan, tools.fonts(), _ -> {});
        Timeline timeline = Timeline.narrate(plan, narrator, typeface, scratch.resolve("voice.raw"), _ -> {}, _ -> {});
        Film film = new Film(plan, new Ffmpeg(tools), typeface, _ -> {});
        Path file = scratch.resolve("frames.yuv");
        try (FileOutputStream output = new FileOutputStream(file.toFile())) {
            timeline.scenes().forEach(scene -> film.play(scene, frame -> append(frame, output)));
            // Or the disk would still be written to while the frames are read.
            output.getFD().sync();
        }
        return new RawVideo(file, plan.layout(), timeline.frames());
    }

    private static void append(Frame frame, OutputStream output) {
        try {
            frame.write(output);
        } catch (IOException e) {
            throw new WorkFailedException("The raw frames could not be written: " + e.getMessage(), e);
        }
    }
}
