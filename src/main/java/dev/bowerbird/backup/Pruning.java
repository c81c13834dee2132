package dev.bowerbird.backup;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the newest ten backups, the last of each hour for a day, and the last of each day for four weeks. */
final class Pruning {
    private static final int NEWEST = 10;
    private static final Duration HOURLY_FOR = Duration.ofDays(1);
    private static final Duration DAILY_FOR = Duration.ofDays(28);
    /** A piece that no backup names may belong to one that is still being written. */
    private static final Duration GRACE = Duration.ofDays(1);

    private Pruning() {}

    static List<BackupId> surplus(List<BackupId> newestFirst, Instant now) {
        Set<Instant> hours = new HashSet<>();
        Set<Instant> days = new HashSet<>();
        List<BackupId> surplus = new ArrayList<>();
        for (int index = 0; index < newestFirst.size(); index++) {
            Instant at = newestFirst.get(index).at();
            boolean hourly = hours.add(at.truncatedTo(ChronoUnit.HOURS)) && at.isAfter(now.minus(HOURLY_FOR));
            boolean daily = days.add(at.truncatedTo(ChronoUnit.DAYS)) && at.isAfter(now.minus(DAILY_FOR));
            if (index >= NEWEST && !hourly && !daily) {
                surplus.add(newestFirst.get(index));
            }
        }
        return surplus;
    }

    /** Deletes the pieces that no backup names. It deletes none if it cannot read what some backup names. */
    static void sweep(Archive archive, Instant now, Runnable check) throws IOException {
        try (NameSet named = new NameSet();
                NameSet read = new NameSet()) {
            // Backups share most of their pages, and each is read once.
            PageReader.Source once = name -> {
                named.add(name);
                return read.add(name) ? archive.piece(name) : new byte[0];
            };
            for (BackupId id : archive.ids()) {
                archive.manifest(id).contents().eachPiece(once, named::add);
            }
            archive.eachPiece(piece -> {
                if (piece.written().isBefore(now.minus(GRACE)) && !named.contains(piece.name())) {
                    check.run();
                    archive.removePiece(piece.name());
                }
            });
        }
    }
}
