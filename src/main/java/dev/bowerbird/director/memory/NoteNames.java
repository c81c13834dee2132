package dev.bowerbird.director.memory;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Similarity;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names a note after its words, so that two clones give one name only to the same words. */
final class NoteNames {

    private static final int MOST_WORDS = 5;
    private static final int LONGEST_WORD = 14;

    private NoteNames() {}

    /** In ASCII, which every file system keeps as it is. */
    static String of(String text, String channel) {
        List<String> words = Similarity.words(text);
        Stream<String> readable = words.stream()
                .map(word -> Normalizer.normalize(word, Normalizer.Form.NFD).replaceAll("[^a-z0-9]", ""))
                .filter(word -> !word.isEmpty() && word.length() <= LONGEST_WORD)
                .limit(MOST_WORDS);
        String mark = Hashes.of(channel + words).substring(0, 6);
        return Stream.concat(readable, Stream.of(mark)).collect(Collectors.joining("-", "", ".md"));
    }
}
