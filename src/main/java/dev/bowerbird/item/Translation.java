package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a dub was translated from, and into what.
 *
 * @param source the original's script as it stood then
 * @param phrases every text of the video and its description
 * @param drawings the transcript's sentence on each of the dub's own drawings, whose labels are translated already
 */
@RegisterForReflection
public record Translation(Draft source, List<Phrase> phrases, List<Phrase> drawings) {
    @RegisterForReflection
    public record Phrase(String original, String translated) {}

    public Translation {
        phrases = List.copyOf(phrases);
        drawings = drawings == null ? List.of() : List.copyOf(drawings);
    }

    /** The text itself where it was not translated. */
    public String of(String text) {
        return Stream.concat(phrases.stream(), drawings.stream())
                .filter(phrase -> phrase.original().equals(text))
                .map(Phrase::translated)
                .findFirst()
                .orElse(text);
    }
}
