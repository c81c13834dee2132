package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Fence;
import dev.bowerbird.core.WholeFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;

/**
 * A file in the git folder that is there while the studio commits. Git's locks do not say whose they are: the mark tells
 * those that a killed studio left, which are removed, from those of the owner's git, which are respected.
 */
final class CommitMark implements Closeable {
    static final String FILE = "bowerbird-commit";

    /** A commit takes its locks within this time of setting the mark. */
    private static final Duration LOCKING = Duration.ofMinutes(1);

    private final Path file;
    private final String token = UUID.randomUUID().toString();

    private CommitMark(Path file) {
        this.file = file;
    }

    /** Call it under the lease on the variants, since a mark that is there already is taken to be a dead process's. */
    static CommitMark set(Repository repository) throws IOException {
        CommitMark mark = new CommitMark(repository.getDirectory().toPath().resolve(FILE));
        if (Files.exists(mark.file)) {
            removeLocks(repository, Files.getLastModifiedTime(mark.file).toInstant());
        }
        WholeFiles.write(mark.file, mark.token);
        return mark;
    }

    private static void removeLocks(Repository repository, Instant marked) throws IOException {
        Path own = repository.getDirectory().toPath();
        Path common = repository.getCommonDirectory().toPath();
        for (Path lock : List.of(
                own.resolve("index.lock"),
                own.resolve(Constants.HEAD + ".lock"),
                common.resolve(repository.getFullBranch() + ".lock"))) {
            if (Files.exists(lock)) {
                Instant locked = Files.getLastModifiedTime(lock).toInstant();
                if (!locked.isBefore(marked) && locked.isBefore(marked.plus(LOCKING))) {
                    Fence.ofThisThread().check();
                    Files.deleteIfExists(lock);
                }
            }
        }
    }

    /** A successor's mark stays. */
    @Override
    public void close() throws IOException {
        if (Files.exists(file) && Files.readString(file).equals(token)) {
            Files.deleteIfExists(file);
        }
    }
}
