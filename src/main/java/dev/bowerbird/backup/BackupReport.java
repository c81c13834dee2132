package dev.bowerbird.backup;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What came of asking for a backup.
 *
 * @param backup the one that holds the studio as it is now
 * @param made false when nothing had changed since that one
 * @param notes what the owner should know
 */
@RegisterForReflection
public record BackupReport(
        String place, BackupSummary backup, boolean made, long bytesAdded, int pruned, List<String> notes) {
    public List<String> lines() {
        String outcome = made
                ? "Backed up to %s, which took %,d KB more. %s."
                        .formatted(place, Math.ceilDiv(bytesAdded, 1000), backup.inWords())
                : "Nothing has changed since the last backup in %s. %s.".formatted(place, backup.inWords());
        return Stream.concat(Stream.of(outcome), notes.stream()).toList();
    }
}
