package dev.bowerbird.director.memory;

import dev.bowerbird.core.RefusedException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Keeps system/ small enough to be whole in every prompt of a model with a context of 8,192 tokens. */
public final class SystemRoom {

    public static final int MOST_BYTES = 5000;

    private static final int BYTES_AROUND_A_NOTE = 3;

    private SystemRoom() {}

    /** What the channel with the most notes is told. */
    public static int bytesOf(Collection<MemoryNote> notes) {
        Map<String, Integer> byChannel = notes.stream()
                .collect(Collectors.groupingBy(
                        MemoryNote::channel,
                        Collectors.summingInt(
                                note -> note.text().getBytes(StandardCharsets.UTF_8).length + BYTES_AROUND_A_NOTE)));
        int ofOneChannel = byChannel.entrySet().stream()
                .filter(channel -> !channel.getKey().isEmpty())
                .mapToInt(Map.Entry::getValue)
                .max()
                .orElse(0);
        return byChannel.getOrDefault("", 0) + ofOneChannel;
    }

    /** A merge or an editor may have overfilled it, so a change that makes it no larger always passes. */
    static void check(List<MemoryNote> before, List<MemoryEdit> edits) {
        Map<String, MemoryNote> after = new HashMap<>();
        before.forEach(note -> after.put(note.path(), note));
        for (MemoryEdit edit : edits) {
            if (edit.content() == null) {
                after.remove(edit.path());
            } else if (edit.path().startsWith(Domain.SYSTEM.folder())) {
                after.put(edit.path(), MemoryNote.parse(edit.path(), edit.content()));
            }
        }
        int bytes = bytesOf(after.values());
        if (bytes > MOST_BYTES && bytes > bytesOf(before)) {
            throw new RefusedException(
                    "system/ is in every prompt, so it holds at most %d bytes, and this would make it %d. Forget or shorten something first."
                            .formatted(MOST_BYTES, bytes));
        }
    }
}
