package dev.bowerbird.render;

import java.nio.file.Path;
import java.util.List;

/**
 * A finished video.
 *
 * @param captions the SRT file beside it
 * @param voice the voice that really spoke, or "none"
 * @param notes what the owner should know, such as a picture that could not be read
 * @param encoder the one that really encoded it, by ffmpeg's name
 * @param reusedSeconds how much of it came from the cache
 */
public record Rendered(
        Path video,
        Path captions,
        double seconds,
        String voice,
        List<String> notes,
        String encoder,
        double reusedSeconds,
        Contents contents) {

    public Rendered {
        notes = List.copyOf(notes);
    }
}
