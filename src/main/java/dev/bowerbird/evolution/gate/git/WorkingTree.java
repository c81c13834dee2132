package dev.bowerbird.evolution.gate.git;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/**
 * Reads the files on disk. Git's own status is not asked, since it obeys the proposal's ignore files and runs the filters
 * that its attributes name.
 */
final class WorkingTree {
    /** File managers leave these wherever they look. */
    private static final List<String> LITTER = List.of(".DS_Store", "Thumbs.db");

    private record OnDisk(Path file, long size) implements Entry.Content {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private final Snapshot index;
    private final Layout layout;
    private final Ignores ignores;
    private final boolean modesAreKept;
    private final NavigableMap<String, Entry> files = new TreeMap<>();

    private WorkingTree(Repository repository, Snapshot base, Snapshot index, Layout layout) throws IOException {
        this.index = index;
        this.layout = layout;
        this.ignores = new Ignores(repository, base);
        this.modesAreKept = repository.getConfig().getBoolean("core", "filemode", true);
    }

    static Snapshot read(Repository repository, Snapshot base, Snapshot index, Layout layout) throws IOException {
        WorkingTree tree = new WorkingTree(repository, base, index, layout);
        tree.walk(repository.getWorkTree().toPath(), "", false);
        return new Snapshot(tree.files);
    }

    private void walk(Path folder, String prefix, boolean withinIgnored) throws IOException {
        List<Path> children;
        try (Stream<Path> listed = Files.list(folder)) {
            children = listed.toList();
        }
        for (Path child : children) {
            String path = prefix + child.getFileName();
            if (!path.equals(Constants.DOT_GIT)) {
                visit(child, path, withinIgnored);
            }
        }
    }

    private void visit(Path file, String path, boolean withinIgnored) throws IOException {
        PosixFileAttributes attributes =
                Files.readAttributes(file, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        Entry staged = index.files().get(path);
        boolean tracked = staged != null || !index.under(path + "/").isEmpty();
        // Among the variants nothing is ignored, since the studio reads them from disk.
        boolean ignored = layout.holds(path + "/")
                ? attributes.isRegularFile()
                        && LITTER.contains(file.getFileName().toString())
                : withinIgnored || ignores.cover(path, attributes.isDirectory());
        if (ignored && !tracked) {
            return;
        }
        if (!attributes.isDirectory()) {
            files.put(path, entry(file, attributes, staged));
        } else if (staged != null && staged.kind() == Entry.Kind.REPOSITORY) {
            files.put(path, staged);
        } else if (file.endsWith(Constants.DOT_GIT)) {
            files.put(path, Entry.withoutContent(Entry.Kind.REPOSITORY, ObjectId.zeroId()));
        } else {
            walk(file, path + "/", ignored);
        }
    }

    private Entry entry(Path file, PosixFileAttributes attributes, @Nullable Entry staged) throws IOException {
        if (attributes.isSymbolicLink()) {
            byte[] target = Files.readSymbolicLink(file).toString().getBytes(StandardCharsets.UTF_8);
            return Entry.of(Entry.Kind.LINK, idOf(target), target);
        }
        if (!attributes.isRegularFile()) {
            return Entry.withoutContent(Entry.Kind.OTHER, ObjectId.zeroId());
        }
        boolean executable = modesAreKept
                ? attributes.permissions().contains(PosixFilePermission.OWNER_EXECUTE)
                : staged != null && staged.kind() == Entry.Kind.EXECUTABLE;
        OnDisk content = new OnDisk(file, attributes.size());
        Entry.Kind kind = executable ? Entry.Kind.EXECUTABLE : Entry.Kind.FILE;
        Entry entry;
        try (InputStream in = content.open();
                ObjectInserter.Formatter formatter = new ObjectInserter.Formatter()) {
            entry = new Entry(kind, formatter.idFor(Constants.OBJ_BLOB, content.size(), in), content);
        }
        return staged != null && differsInLineEndsAlone(entry, staged) ? new Entry(kind, staged.id(), content) : entry;
    }

    /** As in a checkout for which git writes CRLF. */
    private static boolean differsInLineEndsAlone(Entry entry, Entry staged) throws IOException {
        if (entry.id().equals(staged.id()) || entry.size() > Entry.MOST_BYTES_READ) {
            return false;
        }
        String unix = new String(entry.bytes(), StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        return idOf(unix.getBytes(StandardCharsets.ISO_8859_1)).equals(staged.id());
    }

    private static ObjectId idOf(byte[] content) {
        try (ObjectInserter.Formatter formatter = new ObjectInserter.Formatter()) {
            return formatter.idFor(Constants.OBJ_BLOB, content);
        }
    }
}
