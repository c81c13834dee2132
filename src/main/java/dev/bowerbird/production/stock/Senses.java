package dev.bowerbird.production.stock;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells which thing of a name is meant, such as Mercury the planet or the metal, by the words around it. */
public final class Senses {
    private record Sense(String word, Set<String> cues) {
        long cuesIn(Set<String> terms) {
            return cues.stream().filter(terms::contains).count();
        }
    }

    private static final Map<String, List<Sense>> BY_NAME = read();

    private Senses() {}

    /** Whether a script means something else by a planet's name, such as the metal or a god. */
    public static boolean meansNoPlanet(String term, String script) {
        List<Sense> senses = BY_NAME.getOrDefault(term, List.of());
        return !senses.isEmpty()
                && senses.getFirst().word().equals("planet")
                && searchWord(term, Set.copyOf(Vocabulary.terms(script)))
                        .filter(Set.of("metal", "god")::contains)
                        .isPresent();
    }

    /** The word that keeps a search for this name to the script's sense of it. */
    static Optional<String> searchWord(String name, Set<String> script) {
        return meant(name, script).map(Sense::word);
    }

    /** Whether a caption uses one of its names in another sense than the script does. */
    static boolean differ(Set<String> caption, Set<String> script) {
        return caption.stream()
                .filter(script::contains)
                .anyMatch(name -> meant(name, caption)
                        .filter(sense -> sense.cuesIn(script) == 0 || isOutweighed(sense, name, script))
                        .isPresent());
    }

    private static boolean isOutweighed(Sense sense, String name, Set<String> script) {
        return meant(name, script)
                .filter(meant -> meant.cuesIn(script) > 2 * sense.cuesIn(script))
                .isPresent();
    }

    private static Optional<Sense> meant(String name, Set<String> terms) {
        return BY_NAME.getOrDefault(name, List.of()).stream()
                .filter(sense -> sense.cuesIn(terms) > 0)
                .max(Comparator.comparingLong(sense -> sense.cuesIn(terms)));
    }

    private static Map<String, List<Sense>> read() {
        Map<String, List<Sense>> byName = new HashMap<>();
        for (String line : Vocabulary.lines("senses")) {
            String[] halves = line.split(":", 2);
            List<Sense> senses = Stream.of(halves[1].split("\\|"))
                    .map(cues -> new Sense(cues.strip().split(" ", 2)[0], Set.copyOf(Vocabulary.terms(cues))))
                    .toList();
            Vocabulary.terms(halves[0]).forEach(name -> byName.put(name, senses));
        }
        return byName;
    }
}
