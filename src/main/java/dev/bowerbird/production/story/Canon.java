package dev.bowerbird.production.story;

import dev.bowerbird.core.Hashes;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What holds in every episode of a series, in the owner's words. */
public record Canon(String title, List<Persona> characters, List<String> facts, List<String> motifs) {
    /** A character. What is said about them may be empty. */
    @RegisterForReflection
    public record Persona(String name, String about) {}

    public Canon {
        characters = List.copyOf(characters);
        facts = List.copyOf(facts);
        motifs = List.copyOf(motifs);
    }

    /** Tells series apart by their titles, whatever their letter case and punctuation. */
    public String key() {
        return Hashes.of(title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""))
                .substring(0, 10);
    }

    /** All that an episode must not contradict. */
    public List<String> statements() {
        return Stream.concat(
                        characters.stream()
                                .filter(persona -> !persona.about().isEmpty())
                                .map(persona -> persona.name() + ": " + persona.about()),
                        facts.stream())
                .toList();
    }
}
