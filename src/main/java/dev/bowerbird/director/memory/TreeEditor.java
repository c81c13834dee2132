package dev.bowerbird.director.memory;

import dev.bowerbird.core.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.jspecify.annotations.Nullable;

/** Writes a git tree anew only along the paths that change, so that a commit takes no longer as the journal grows. */
final class TreeEditor {

    private static final Comparator<String> AS_GIT_SORTS =
            Comparator.comparing(name -> name.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned);

    private static final ObjectId EMPTY = new TreeFormatter().computeId(new ObjectInserter.Formatter());

    private TreeEditor() {}

    static ObjectId edit(ObjectReader reader, ObjectInserter objects, @Nullable ObjectId tree, List<TreeChange> changes)
            throws IOException {
        Map<String, Version> entries = entriesOf(reader, tree);
        Map<String, List<TreeChange>> byFolder = new HashMap<>();
        for (TreeChange change : changes) {
            int slash = change.path().indexOf('/');
            if (slash < 0) {
                entries.compute(change.path(), (_, _) -> change.version());
            } else {
                byFolder.computeIfAbsent(change.path().substring(0, slash + 1), _ -> new ArrayList<>())
                        .add(new TreeChange(change.path().substring(slash + 1), change.version()));
            }
        }
        for (Map.Entry<String, List<TreeChange>> folder : byFolder.entrySet()) {
            Version before = entries.remove(folder.getKey());
            ObjectId after = edit(reader, objects, before == null ? null : before.id(), folder.getValue());
            if (!after.equals(EMPTY)) {
                entries.put(folder.getKey(), new Version(after, FileMode.TREE.getBits()));
            }
        }
        TreeFormatter written = new TreeFormatter();
        entries.forEach((name, version) -> {
            if (entries.containsKey(name + "/")) {
                throw new RefusedException(
                        "%s would be both a file and a folder. Choose another name.".formatted(name));
            }
            written.append(name.replace("/", ""), FileMode.fromBits(version.mode()), version.id());
        });
        return objects.insert(written);
    }

    /** A folder's name ends in a slash. */
    private static Map<String, Version> entriesOf(ObjectReader reader, @Nullable ObjectId tree) throws IOException {
        Map<String, Version> entries = new TreeMap<>(AS_GIT_SORTS);
        if (tree != null) {
            for (var entry = new CanonicalTreeParser(null, reader, tree); !entry.eof(); entry.next(1)) {
                String slash = FileMode.TREE.equals(entry.getEntryRawMode()) ? "/" : "";
                entries.put(
                        entry.getEntryPathString() + slash,
                        new Version(entry.getEntryObjectId(), entry.getEntryRawMode()));
            }
        }
        return entries;
    }
}
