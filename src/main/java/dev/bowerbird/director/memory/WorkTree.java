package dev.bowerbird.director.memory;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WholeFiles;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a memory's folder and git's index in step with its last commit. The branch moves first, and a mark says from
 * where, so that after a kill no half-written change is taken for the owner's. The caller holds the memory's lock.
 */
final class WorkTree {

    private static final String MARK = "bowerbird-moving";

    private final MemoryRepository repository;
    private final Path folder;
    private final Path mark;

    WorkTree(MemoryRepository repository) {
        this.repository = repository;
        this.folder = repository.folder();
        this.mark = folder.resolve(Constants.DOT_GIT).resolve(MARK);
    }

    /** Finishes what a killed process began. */
    void recover() throws IOException {
        Path git = folder.resolve(Constants.DOT_GIT);
        GitLocks.outwait(git.resolve("index.lock"));
        GitLocks.outwait(git.resolve(repository.git().getFullBranch() + ".lock"));
        if (Files.exists(mark)) {
            String from = Files.readString(mark);
            removeParts();
            follow(from.isEmpty() ? null : repository.commit(from));
        }
    }

    void moveTo(ObjectId commit) throws IOException {
        RevCommit from = repository.head();
        for (String path : repository.changed(from, repository.git().parseCommit(commit), "")) {
            if (behindALink(path)) {
                throw new RefusedException(
                        "%s is a link, or lies behind one, and a memory follows none. Remove the link."
                                .formatted(folder.resolve(path)));
            }
        }
        WholeFiles.write(mark, from == null ? "" : from.name());
        RefUpdate update = repository.git().updateRef(Constants.HEAD);
        update.setExpectedOldObjectId(from == null ? ObjectId.zeroId() : from);
        update.setNewObjectId(commit);
        update.disableRefLog();
        RefUpdate.Result result = update.update();
        if (result != RefUpdate.Result.NEW && result != RefUpdate.Result.FAST_FORWARD) {
            throw new IOException("Could not move the branch of %s: %s".formatted(folder, result));
        }
        follow(from);
    }

    void put(String path, Version version) throws IOException {
        if (version.isFile() && !behindALink(path)) {
            try (InputStream content = repository.git().open(version.id()).openStream()) {
                WholeFiles.copy(content, folder.resolve(path));
            }
        }
    }

    boolean behindALink(String path) {
        Path place = folder;
        for (Path name : folder.relativize(folder.resolve(path))) {
            place = place.resolve(name);
            if (Files.isSymbolicLink(place)) {
                return true;
            }
        }
        return false;
    }

    static ObjectId idOf(Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS);
                var hashing = new ObjectInserter.Formatter()) {
            return hashing.idFor(Constants.OBJ_BLOB, Files.size(file), content);
        }
    }

    private void removeParts() throws IOException {
        List<Path> parts = new ArrayList<>();
        Trees.walk(folder, (place, _) -> {
            if (String.valueOf(place.getFileName()).matches("\\.[0-9a-f-]{36}\\.part")) {
                parts.add(place);
            }
            return !place.endsWith(Constants.DOT_GIT);
        });
        for (Path part : parts) {
            Files.deleteIfExists(part);
        }
    }

    /** Removals come first, as a file may give way to a folder. */
    private void follow(@Nullable RevCommit from) throws IOException {
        List<TreeChange> changes = new ArrayList<>(repository.changes(from, repository.head(), ""));
        changes.sort(Comparator.comparing(change -> change.version() != null));
        DirCache index = lockIndex();
        try {
            DirCacheEditor editor = index.editor();
            for (TreeChange change : changes) {
                editor.add(applied(change, repository.version(from, change.path())));
            }
            editor.commit();
        } finally {
            index.unlock();
        }
        Files.delete(mark);
    }

    /** A file that is not as the commit before had it was edited by hand, and is left for the next commit. */
    private DirCacheEditor.PathEdit applied(TreeChange change, @Nullable Version before) throws IOException {
        Path file = folder.resolve(change.path());
        Version after = change.version();
        boolean reachable = !behindALink(change.path());
        boolean untouched = reachable
                && (Files.isRegularFile(file) ? before != null && before.id().equals(idOf(file)) : !Files.exists(file));
        if (untouched && (after == null || !after.isFile())) {
            remove(file);
        }
        if (after == null) {
            return new DirCacheEditor.DeletePath(change.path());
        }
        if (untouched) {
            put(change.path(), after);
        }
        boolean same = reachable
                && Files.isRegularFile(file)
                && (untouched || after.id().equals(idOf(file)));
        return entry(change.path(), after, same ? Files.readAttributes(file, BasicFileAttributes.class) : null);
    }

    /** With the file's size and time, when it is known to have that content. */
    private static DirCacheEditor.PathEdit entry(String path, Version version, @Nullable BasicFileAttributes facts) {
        return new DirCacheEditor.PathEdit(path) {
            @Override
            public void apply(DirCacheEntry entry) {
                entry.setFileMode(FileMode.fromBits(version.mode()));
                entry.setObjectId(version.id());
                entry.setLength(facts == null ? 0 : facts.size());
                entry.setLastModified(
                        facts == null ? Instant.EPOCH : facts.lastModifiedTime().toInstant());
            }
        };
    }

    private void remove(Path file) throws IOException {
        try {
            for (Path place = file; place != null && !place.equals(folder); place = place.getParent()) {
                Files.deleteIfExists(place);
            }
        } catch (DirectoryNotEmptyException _) {
            // The folder holds other files.
        }
    }

    /** The index is only git's cache, so one that is damaged is made again. */
    private DirCache lockIndex() throws IOException {
        try {
            return repository.git().lockDirCache();
        } catch (CorruptObjectException | EOFException damaged) {
            Files.delete(repository.git().getIndexFile().toPath());
            DirCache index = repository.git().lockDirCache();
            DirCacheEditor editor = index.editor();
            repository.files(repository.head(), "").forEach((path, version) -> editor.add(entry(path, version, null)));
            editor.finish();
            return index;
        }
    }
}
