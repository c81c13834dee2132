package dev.bowerbird.director.memory;

import dev.bowerbird.core.Trees;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.eclipse.jgit.lib.ObjectId;

/** Finds what a person has changed in a memory's folder since its last commit. The caller holds the memory's lock. */
final class HandEdits {

    /** File times are coarse: within this long of one edit, another can leave the time as it is. */
    private static final Duration SETTLING = Duration.ofSeconds(2);

    private final MemoryRepository repository;
    private final WorkTree tree;
    private final Path folder;
    private final String skipped;

    /** The journal may have a great many files, so it is looked at only on request. */
    HandEdits(MemoryRepository repository, boolean journalToo) {
        this.repository = repository;
        this.tree = new WorkTree(repository);
        this.folder = repository.folder();
        this.skipped = journalToo ? "" : Domain.JOURNAL.label();
    }

    /** A journal entry that was changed or removed is put back, and the new words become an entry beside it. */
    List<TreeChange> find() throws IOException {
        Map<String, Version> committed = repository.files(repository.head(), skipped);
        Map<String, BasicFileAttributes> present = present(committed.keySet());
        DirCache index = index();
        List<TreeChange> changes = new ArrayList<>();
        for (Map.Entry<String, BasicFileAttributes> file : present.entrySet()) {
            String path = file.getKey();
            Version before = committed.get(path);
            if (before == null || !idOf(path, file.getValue(), index).equals(before.id())) {
                Version now = repository.store(Files.readAllBytes(folder.resolve(path)));
                changes.add(new TreeChange(before != null && restored(path, before) ? now.beside(path) : path, now));
            }
        }
        for (Map.Entry<String, Version> file : committed.entrySet()) {
            String path = file.getKey();
            if (!present.containsKey(path)
                    && file.getValue().isFile()
                    && gone(path)
                    && !restored(path, file.getValue())) {
                changes.add(new TreeChange(path, null));
            }
        }
        return changes;
    }

    private boolean gone(String path) {
        return !tree.behindALink(path) && Files.notExists(folder.resolve(path));
    }

    private boolean restored(String path, Version before) throws IOException {
        boolean lasting = path.startsWith(Domain.JOURNAL.folder()) || (path.equals(Memory.DESCRIPTION) && gone(path));
        if (lasting) {
            tree.put(path, before);
        }
        return lasting;
    }

    /** Of new files only notes are taken, so that whatever else lies in the folder is never pushed. */
    private Map<String, BasicFileAttributes> present(Set<String> committed) throws IOException {
        IgnoreNode ignored = ignored();
        Map<String, BasicFileAttributes> files = new TreeMap<>();
        Trees.walk(folder, (place, facts) -> {
            String path = folder.relativize(place).toString();
            boolean wanted = !String.valueOf(place.getFileName()).startsWith(".")
                    && ignored.isIgnored(path, facts.isDirectory()) != IgnoreNode.MatchResult.IGNORED;
            boolean note = wanted && (path.endsWith(".md") || path.equals(Memory.DESCRIPTION));
            if (facts.isRegularFile()
                    && facts.size() <= MemoryRepository.LARGEST_FILE_BYTES
                    && (note || committed.contains(path))) {
                files.put(path, facts);
            }
            return path.isEmpty() || (wanted && !path.equals(skipped));
        });
        return files;
    }

    private IgnoreNode ignored() throws IOException {
        IgnoreNode rules = new IgnoreNode();
        Path file = folder.resolve(".gitignore");
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            try (InputStream lines = Files.newInputStream(file)) {
                rules.parse(lines);
            }
        }
        return rules;
    }

    private DirCache index() throws IOException {
        try {
            return repository.git().readDirCache();
        } catch (CorruptObjectException | EOFException damaged) {
            return DirCache.newInCore();
        }
    }

    private ObjectId idOf(String path, BasicFileAttributes facts, DirCache index) throws IOException {
        DirCacheEntry known = index.getEntry(path);
        Instant changed = facts.lastModifiedTime().toInstant();
        return known != null
                        && known.getLength() == facts.size()
                        && known.getLastModifiedInstant().equals(changed)
                        && changed.plus(SETTLING).isBefore(Instant.now())
                ? known.getObjectId()
                : WorkTree.idOf(folder.resolve(path));
    }
}
