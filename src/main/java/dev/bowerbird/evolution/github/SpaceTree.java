package dev.bowerbird.evolution.github;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Hashes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/**
 * A commit's files as a Hugging Face Space wants them: a README that begins with its settings, and a pointer to Git LFS
 * in the place of each file that is binary or over 10 MB.
 *
 * @param large the content that the pointers stand for
 */
record SpaceTree(ObjectId id, List<LargeFiles.Content> large) {
    static final String README = "README.md";
    static final String ATTRIBUTES = ".gitattributes";

    private static final int LARGEST_PLAIN = 10_000_000;
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\R(.*?\\R)?---(\\R|\\z)");

    /** The large files are copied into the folder. */
    static SpaceTree of(Repository repository, ObjectId commit, Path folder) throws IOException {
        try (ObjectReader reader = repository.newObjectReader();
                ObjectInserter objects = repository.newObjectInserter()) {
            DirCache files =
                    DirCache.read(reader, repository.parseCommit(commit).getTree());
            if (files.getEntry("Dockerfile") == null) {
                throw new BadInputException(
                        "The commit has no Dockerfile, so a Space could not build it. Check --dir.");
            }
            Map<String, String> texts = new TreeMap<>();
            List<LargeFiles.Content> large = new ArrayList<>();
            StringBuilder attributes = new StringBuilder(textOf(files, ATTRIBUTES, reader)).append('\n');
            for (DirCacheEntry file : files.getEntriesWithin("")) {
                if (!FileMode.GITLINK.equals(file.getRawMode()) && needsLfs(reader.open(file.getObjectId()))) {
                    LargeFiles.Content content =
                            copied(reader.open(file.getObjectId()), folder.resolve("large-" + large.size()));
                    large.add(content);
                    texts.put(file.getPathString(), content.pointer());
                    attributes.append(patternOf(file.getPathString())).append(" filter=lfs diff=lfs merge=lfs -text\n");
                }
            }
            texts.put(ATTRIBUTES, attributes.toString().stripLeading());
            texts.put(README, withFrontMatter(textOf(files, README, reader)));
            replace(files, texts, objects);
            ObjectId tree = files.writeTree(objects);
            objects.flush();
            return new SpaceTree(tree, large);
        }
    }

    /** Front matter of the owner's own is kept, but for the two settings that the image needs. */
    static String withFrontMatter(String readme) {
        String text = readme.replaceFirst("\\A\uFEFF", "");
        Matcher own = FRONT_MATTER.matcher(text);
        boolean found = own.find();
        List<String> settings = new ArrayList<>(
                found ? Objects.requireNonNullElse(own.group(1), "").lines().toList() : List.of());
        settings.removeIf(line -> line.matches("(sdk|app_port)\\s*:.*"));
        if (settings.stream().noneMatch(line -> line.matches("title\\s*:.*"))) {
            settings.addFirst("title: Bowerbird");
        }
        settings.addAll(List.of("sdk: docker", "app_port: 7860"));
        return "---\n%s\n---\n\n%s"
                .formatted(
                        String.join("\n", settings),
                        found ? text.substring(own.end()).stripLeading() : text);
    }

    private static boolean needsLfs(ObjectLoader file) throws IOException {
        return file.getSize() > LARGEST_PLAIN
                || StandardCharsets.ISO_8859_1
                        .decode(ByteBuffer.wrap(file.getCachedBytes(LARGEST_PLAIN)))
                        .chars()
                        .anyMatch(letter -> letter == 0);
    }

    private static LargeFiles.Content copied(ObjectLoader content, Path file) throws IOException {
        try (OutputStream copy = Files.newOutputStream(file)) {
            content.copyTo(copy);
        }
        return new LargeFiles.Content(Hashes.of(file), content.getSize(), file);
    }

    /** Matches that one path. */
    private static String patternOf(String path) {
        return "/" + path.replaceAll("[\\\\*?\\[]", "\\\\$0").replaceAll("\\s", "[[:space:]]");
    }

    private static String textOf(DirCache files, String path, ObjectReader reader) throws IOException {
        DirCacheEntry file = files.getEntry(path);
        return file == null ? "" : new String(reader.open(file.getObjectId()).getBytes(), StandardCharsets.UTF_8);
    }

    private static void replace(DirCache files, Map<String, String> texts, ObjectInserter objects) throws IOException {
        DirCacheEditor editor = files.editor();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            ObjectId blob = objects.insert(Constants.OBJ_BLOB, text.getValue().getBytes(StandardCharsets.UTF_8));
            editor.add(new DirCacheEditor.PathEdit(text.getKey()) {
                @Override
                public void apply(DirCacheEntry entry) {
                    entry.setFileMode(
                            FileMode.EXECUTABLE_FILE.equals(entry.getRawMode())
                                    ? FileMode.EXECUTABLE_FILE
                                    : FileMode.REGULAR_FILE);
                    entry.setObjectId(blob);
                }
            });
        }
        editor.finish();
    }
}
