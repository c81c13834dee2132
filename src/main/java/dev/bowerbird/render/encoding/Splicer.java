package dev.bowerbird.render.encoding;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins encoded stretches and the finished sound into one MP4, copying both. */
public final class Splicer {

    /** A file in the scratch folder, under a name of our own making. */
    public record Stretch(Path file, int frames) {}

    private static final long MICROSECONDS = 1_000_000;

    private Splicer() {}

    public static Path splice(
            Ffmpeg ffmpeg, Scratch scratch, List<Stretch> stretches, Path sound, @Nullable String comment)
            throws IOException {
        Path video = scratch.resolve("video.mp4");
        // With no decoder allowed, ffmpeg does not decode the first frame of each stretch to learn what a copy never
        // needs.
        Ffmpeg.Command command = ffmpeg.command()
                .with("-v error -f concat -auto_convert 0 -codec_whitelist none")
                .input(Files.writeString(scratch.resolve("stretches.txt"), listing(stretches)))
                .input(sound)
                .with("-map 0:v -map 1:a -c copy");
        if (comment != null) {
            command.with("-metadata").text("comment=" + comment.replace("\0", ""));
        }
        command.with("-movflags +faststart -f mp4").file(video).run();
        return video;
    }

    /** Each length is the gap between two rounded starts, so that the roundings do not add up. */
    private static String listing(List<Stretch> stretches) {
        StringBuilder listing = new StringBuilder("ffconcat version 1.0\n");
        long frames = 0;
        for (Stretch stretch : stretches) {
            long length = microseconds(frames + stretch.frames()) - microseconds(frames);
            listing.append("file %s\nduration %sus\n".formatted(stretch.file().getFileName(), length));
            frames += stretch.frames();
        }
        return listing.toString();
    }

    private static long microseconds(long frames) {
        return frames * MICROSECONDS / Layout.FRAMES_PER_SECOND;
    }
}
