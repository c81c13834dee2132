package dev.bowerbird.production.stock;

import dev.bowerbird.core.Similarity;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one line asks to have shown.
 *
 * @param things those that it names, and those that its pronouns stand for
 */
record Need(String sentence, List<Nouns.Thing> things, Theme theme) {
    private static final int MOST_THINGS_SOUGHT = 2;

    /** What to search for, the most particular first. Only letters and digits, so nothing acts as an operator. */
    List<String> searches() {
        Nouns.Thing subject = theme.subject();
        Stream<String> particular = things.stream()
                .filter(thing -> !subject.terms().containsAll(thing.terms()))
                .sorted(Comparator.comparingInt(Need::promise).reversed())
                .limit(MOST_THINGS_SOUGHT)
                .map(this::search);
        Stream<String> general =
                Stream.of(subject).filter(_ -> !things.isEmpty()).map(this::inItsSense);
        return Stream.concat(particular, general)
                .map(words -> String.join(" ", Similarity.words(words)))
                .distinct()
                .toList();
    }

    /** The terms of its things. */
    Set<String> named() {
        return things.stream().flatMap(thing -> thing.terms().stream()).collect(Collectors.toSet());
    }

    /** Every term of it, and of what its pronouns stand for. */
    Set<String> said() {
        Set<String> said = new HashSet<>(Vocabulary.terms(sentence));
        said.addAll(named());
        return said;
    }

    /** As it would be said to someone who has not heard the lines before. */
    String inFull() {
        return theme.subject().words() + ": " + sentence;
    }

    private static int promise(Nouns.Thing thing) {
        return (thing.named() ? 1 : 0) + (thing.compound() ? 1 : 0);
    }

    /** A collection finds only what has every word, so the subject is added just where a thing alone is too vague. */
    private String search(Nouns.Thing thing) {
        boolean hasTheSubject =
                !Collections.disjoint(thing.terms(), theme.subject().terms());
        boolean standsAlone =
                thing.compound() && (thing.named() || theme.otherWorld().isEmpty());
        if (hasTheSubject || standsAlone) {
            return thing.words();
        }
        String inItsSense = inItsSense(thing);
        return inItsSense.equals(thing.words()) ? thing.words() + " " + theme.anchor() : inItsSense;
    }

    private String inItsSense(Nouns.Thing thing) {
        List<String> terms = thing.terms();
        Optional<String> sense =
                terms.isEmpty() ? Optional.empty() : Senses.searchWord(terms.getFirst(), theme.terms());
        return sense.filter(_ -> terms.size() == 1)
                .map(word -> thing.words() + " " + word)
                .orElse(thing.words());
    }
}
