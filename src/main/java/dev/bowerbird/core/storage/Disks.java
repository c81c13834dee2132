package dev.bowerbird.core.storage;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.DiskFullException;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.process.TemporaryFolder;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How much room the disks have on which the studio writes. Creation waits while one has too little. */
@Singleton
@Named("disks")
public class Disks {
    public static final String VARIABLE = "BOWERBIRD_MIN_FREE_MB";

    /** A render or two, and what is then left keeps the database going. */
    private static final long USUAL_MEGABYTES = 200;

    private static final long MEGABYTE = 1_000_000;

    /** Its name is for metrics: studio, temporary or local. */
    public record Disk(String name, Path folder, long freeBytes) {}

    private final StudioFolder studio;
    private final long leastBytes;
    private volatile @Nullable String warning;

    public Disks(StudioFolder studio, Settings settings) {
        this.studio = studio;
        this.leastBytes =
                MEGABYTE * settings.variable(VARIABLE).map(Disks::megabytes).orElse(USUAL_MEGABYTES);
    }

    /** Blocks. A disk that does not tell its size is left out. */
    public List<Disk> read() {
        Stream<Disk> own = studio.local().equals(studio.data()) ? Stream.empty() : disk("local", studio.local());
        return Stream.of(disk("studio", studio.data()), disk("temporary", TemporaryFolder.ofTheSystem()), own)
                .flatMap(found -> found)
                .toList();
    }

    public long leastBytes() {
        return leastBytes;
    }

    /** Blocks. What to tell the owner, if a disk is too full. */
    public Optional<String> shortage() {
        Optional<String> found = read().stream()
                .filter(disk -> disk.freeBytes() < leastBytes)
                .findFirst()
                .map(disk -> Outage.DISK_FULL.sentence(
                        "%s has less than %,d MB free".formatted(disk.folder(), leastBytes / MEGABYTE)));
        warning = found.orElse(null);
        return found;
    }

    /** The {@link #shortage} as it was last seen. */
    public @Nullable String warning() {
        return warning;
    }

    /** Blocks. Throws {@link DiskFullException}. */
    public void requireRoom() {
        shortage().ifPresent(why -> {
            throw new DiskFullException(why);
        });
    }

    /** Fails with {@link DiskFullException}. */
    public Uni<Void> check() {
        return Workers.blocking(() -> {
                    requireRoom();
                    return true;
                })
                .replaceWithVoid();
    }

    private static Stream<Disk> disk(String name, Path folder) {
        return folder.toFile().getTotalSpace() == 0
                ? Stream.empty()
                : Stream.of(new Disk(name, folder, folder.toFile().getUsableSpace()));
    }

    private static long megabytes(String typed) {
        if (!typed.matches("\\d{1,9}")) {
            throw new BadInputException(
                    "%s is \"%s\". Give a whole number of megabytes, such as 200.".formatted(VARIABLE, typed));
        }
        return Long.parseLong(typed);
    }
}
