package dev.bowerbird.judging.claims;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The sentences of one passage that the model reads for a claim.
 *
 * @param sentences in the passage's order
 * @param key the one that is most like the claim
 */
record Premise(List<Sentence> sentences, Sentence key) {
    /** Longer than this, only the key sentence is quoted. */
    private static final int LONGEST_QUOTE = 600;

    /** A neighbour is quoted too if it has so many more of the claim's terms. */
    private static final int FEWEST_ADDED = 2;

    /** Up to this many characters, it has one subject and is taken as a whole. */
    private static final int SHORT = 500;

    boolean isShort() {
        return text().length() < SHORT;
    }

    /** The share of these terms that it has. */
    double share(Set<String> claim) {
        Set<String> own = Terms.of(text());
        return (double) claim.stream().filter(own::contains).count() / claim.size();
    }

    Evidence evidence() {
        return key.evidence();
    }

    String text() {
        return Stream.concat(Stream.of(evidence().title()), sentences.stream().map(Sentence::text))
                .map(part -> part.replaceAll("\\s+", " ").strip())
                .filter(part -> !part.isEmpty())
                .map(part -> Character.isLetterOrDigit(part.charAt(part.length() - 1)) ? part + "." : part)
                .collect(Collectors.joining(" "));
    }

    /** The key sentence, with those next to it that hold more of the claim. */
    String quote(Set<String> claim) {
        int start = key.start();
        int end = key.end();
        for (Sentence other : sentences) {
            long added = other.terms().stream()
                    .filter(term -> claim.contains(term) && !key.terms().contains(term))
                    .count();
            boolean adds = added >= FEWEST_ADDED;
            boolean fits = Math.max(end, other.end()) - Math.min(start, other.start()) <= LONGEST_QUOTE;
            if (adds && fits && other.isProse() && Math.abs(other.index() - key.index()) == 1) {
                start = Math.min(start, other.start());
                end = Math.max(end, other.end());
            }
        }
        return evidence().text().substring(start, end).strip();
    }
}
