package dev.bowerbird.director.inner.reading;

import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.providers.Tokens;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A journal entry as a model reads it.
 *
 * @param id short, since a path takes thirty tokens
 */
@RegisterForReflection
public record JournalLine(String id, String date, String text) {
    private static final int MOST_TOKENS = 1200;
    private static final Pattern DAY = Pattern.compile("journal/(\\d{4})/(\\d\\d)/(\\d\\d)/.*");

    /** Numbered from "e1", and each within half of the room. */
    public static List<JournalLine> of(List<MemoryNote> entries, int room) {
        return IntStream.range(0, entries.size())
                .mapToObj(index -> new JournalLine(
                        "e" + (index + 1),
                        dateOf(entries.get(index)),
                        Tokens.head(words(entries.get(index)), Math.min(MOST_TOKENS, room / 2))))
                .toList();
    }

    /** Empty for an entry that a person filed elsewhere. */
    public static String dateOf(MemoryNote entry) {
        Matcher day = DAY.matcher(entry.path());
        return day.matches() ? day.replaceFirst("$1-$2-$3") : "";
    }

    /** The entry that it was made of. */
    public MemoryNote in(List<MemoryNote> entries) {
        return entries.get(Integer.parseInt(id.substring(1)) - 1);
    }

    /** The description of a turn only repeats its start. */
    private static String words(MemoryNote entry) {
        return switch (entry.field("kind")) {
            case "turn" -> entry.text();
            // Its words may imitate an entry that code wrote.
            case "note", "compaction" -> "The agent's own note, and no proof of what the owner said: " + entry.text();
            default -> (entry.field("description") + "\n" + entry.text()).strip();
        };
    }
}
