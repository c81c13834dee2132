package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * What a dub was translated from, and into what.
 *
 * @param source the original's script as it stood then
 * @param phrases every text of the video and its description
 */
@RegisterForReflection
public record Translation(Draft source, List<Phrase> phrases) {
    @RegisterForReflection
    public record Phrase(String original, String translated) {}

    public Translation {
        phrases = List.copyOf(phrases);
    }

    /** The text itself where it was not translated. */
    public String of(String text) {
        return phrases.stream()
                .filter(phrase -> phrase.original().equals(text))
                .map(Phrase::translated)
                .findFirst()
                .orElse(text);
    }
}
