package dev.bowerbird.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Similarity;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the owner wants for good, in their own words and one to a file. All of it blocks. */
public final class Preferences {

    public static final String FOLDER = Domain.SYSTEM.folder() + "preferences/";

    private static final int LONGEST = 1000;
    private static final double ECHO = 0.6;

    private final Memory memory;

    public Preferences(Memory memory) {
        this.memory = memory;
    }

    /** Every text that was a preference, also those that the owner has taken back. */
    public List<String> everKept() {
        return memory.history(FOLDER, 0, Integer.MAX_VALUE).stream()
                .flatMap(commit -> memory.difference(commit.id()).stream())
                .filter(file -> file.path().startsWith(FOLDER))
                .flatMap(file -> Stream.ofNullable(file.after())
                        .map(text -> MemoryNote.parse(file.path(), text).text()))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** Whether a text has most of the words of one of these preferences. As a lesson, it would outlive a revert. */
    public static boolean echoed(List<String> preferences, String text) {
        Set<String> words = Similarity.of(text).tokens();
        return preferences.stream()
                .map(preference -> Similarity.of(preference).tokens())
                .anyMatch(theirs -> !theirs.isEmpty()
                        && theirs.stream().filter(words::contains).count() >= ECHO * theirs.size());
    }

    /** The preference that says this already, for that channel. */
    public Optional<MemoryNote> saying(String words, String channel) {
        return memory.notes(FOLDER).stream()
                .filter(note -> note.appliesTo(channel) && Quotation.repeats(words, note.text()))
                .findFirst();
    }

    /**
     * Gives no commit when it was known. Words that go on from a preference take its file, so that none is there twice.
     *
     * @param channel empty for every channel
     */
    public Optional<MemoryCommit> keep(String words, String channel) {
        if (words.length() > LONGEST) {
            throw new BadInputException(
                    "A preference has at most %d characters. Put a longer one in the steering.".formatted(LONGEST));
        }
        return memory.change(Author.DICTATION, "Remember: " + words, () -> {
            if (saying(words, channel).isPresent()) {
                return List.of();
            }
            String path = memory.notes(FOLDER).stream()
                    .filter(note -> note.channel().equals(channel) && Quotation.repeats(note.text(), words))
                    .map(MemoryNote::path)
                    .findFirst()
                    .orElseGet(() -> memory.unusedPath(FOLDER + NoteNames.of(words, channel)));
            return List.of(MemoryEdit.write(MemoryNote.of(path, "A preference of the owner's", words)
                    .with("at", memory.now().truncatedTo(ChronoUnit.SECONDS).toString())
                    .in(channel)));
        });
    }
}
