package dev.bowerbird.render;

import dev.bowerbird.item.Video;
import dev.bowerbird.render.text.CaptionProbe;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;

/**
 * All that a render gives besides its video, in a form that can come from another machine.
 *
 * @param captions the text of the SRT file
 */
@RegisterForReflection
public record Take(
        String captions,
        double seconds,
        String voice,
        List<String> notes,
        String encoder,
        List<Video.Start> starts,
        List<CaptionProbe> probes) {
    public Take {
        Objects.requireNonNull(captions);
        Objects.requireNonNull(voice);
        Objects.requireNonNull(encoder);
        notes = List.copyOf(notes);
        starts = List.copyOf(starts);
        probes = List.copyOf(probes);
    }

    public static Take of(Rendered rendered) throws IOException {
        return new Take(
                Files.readString(rendered.captions()),
                rendered.seconds(),
                rendered.voice(),
                rendered.notes(),
                rendered.encoder(),
                rendered.contents().starts(),
                rendered.contents().probes());
    }
}
