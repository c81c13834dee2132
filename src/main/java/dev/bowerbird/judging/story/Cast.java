package dev.bowerbird.judging.story;

import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.story.Canon;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows the canon's characters in a text, by any part of their names. */
record Cast(List<Canon.Persona> characters) {
    private static final Set<String> TITLES = Set.of(
            "mr", "mrs", "ms", "dr", "sir", "lady", "lord", "old", "little", "captain", "aunt", "uncle", "king",
            "queen");

    Set<String> namedIn(String text) {
        List<String> words = words(text);
        return characters.stream()
                .map(Canon.Persona::name)
                .filter(name -> !Collections.disjoint(parts(name), words))
                .collect(Collectors.toSet());
    }

    /** Without what the name shares with another, as a family does. */
    List<String> parts(String name) {
        List<String> all = words(name);
        List<String> own = all.stream()
                .filter(word -> !TITLES.contains(word) && !Lexicon.isFunctionWord(word))
                .filter(word -> characters.stream()
                                .filter(other -> words(other.name()).contains(word))
                                .count()
                        == 1)
                .toList();
        return own.isEmpty() ? all : own;
    }

    static List<String> words(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
