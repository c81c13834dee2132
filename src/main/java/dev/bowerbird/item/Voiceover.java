package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A line that was spoken before the render.
 *
 * @param file a sound file, relative to the storyboard's file
 * @param words when each was said, in seconds from the start of the file; empty when that is not known
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Voiceover(String file, List<Said> words) {

    public record Said(String word, double start, double end) {}

    public Voiceover {
        words = words == null ? List.of() : List.copyOf(words);
    }

    Voiceover withMedia(UnaryOperator<String> rewrite) {
        return new Voiceover(rewrite.apply(file), words);
    }
}
