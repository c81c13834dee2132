package dev.bowerbird.backup;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Goes through the last backup's files in step with a walk, so that a file that has not changed is not read again. */
final class EarlierFiles {
    /** A file that was written this shortly before it was read may have been written again within its clock's tick. */
    private static final Duration TICK = Duration.ofSeconds(2);

    private final Instant settledBefore;
    private @Nullable PageReader entries;
    private @Nullable FileEntry current;

    EarlierFiles(Archive archive, @Nullable Contents earlier, Coverage.Part part) {
        this.settledBefore = earlier == null ? Instant.MIN : earlier.at().minus(TICK);
        this.entries = Optional.ofNullable(earlier)
                .flatMap(contents -> contents.tree(part))
                .map(tree -> new PageReader(archive::piece, tree.pages()))
                .orElse(null);
    }

    /** Empty when it is new or may have changed. */
    Optional<List<String>> piecesOf(FileEntry file) throws IOException {
        while (entries != null && (current == null || FileEntry.WALK.compare(current.path(), file.path()) < 0)) {
            advance(entries);
        }
        return Optional.ofNullable(current)
                .filter(earlier ->
                        earlier.looksLike(file) && file.time().toInstant().isBefore(settledBefore))
                .map(FileEntry::pieces);
    }

    /** Damage to an old backup must not stop a new one. */
    private void advance(PageReader reader) throws IOException {
        byte[] record;
        try {
            record = reader.next();
        } catch (DamagedException damaged) {
            record = null;
        }
        if (record == null) {
            entries = null;
        } else {
            current = FileEntry.parse(record);
        }
    }
}
