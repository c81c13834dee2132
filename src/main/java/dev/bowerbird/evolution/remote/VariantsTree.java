package dev.bowerbird.evolution.remote;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.genome.Manifest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;

/**
 * The variants in one commit, read as text. They are in {@code variants/} where there is such a folder, or else at the
 * top. What is not plain text of a modest size gives a {@link BadInputException}. All of it blocks.
 */
public final class VariantsTree {
    public static final String PREFIX = "variants/";

    private static final int MOST_VARIANTS = 5000;
    private static final int MOST_ENTRIES_OF_A_VARIANT = 32;
    private static final int LARGEST_FILE = 64 << 10;
    private static final int LARGEST_LOG = 8 << 20;
    private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w.-]{0,63}");

    private final Repository repository;
    private final ObjectId root;
    private final String prefix;

    private VariantsTree(Repository repository, ObjectId root, String prefix) {
        this.repository = repository;
        this.root = root;
        this.prefix = prefix;
    }

    public static VariantsTree of(Repository repository, ObjectId commit) throws IOException {
        try (RevWalk commits = new RevWalk(repository)) {
            ObjectId top = commits.parseCommit(commit).getTree().copy();
            try (TreeWalk folder = TreeWalk.forPath(repository, "variants", top)) {
                return folder != null && folder.isSubtree()
                        ? new VariantsTree(repository, folder.getObjectId(0), PREFIX)
                        : new VariantsTree(repository, top, "");
            }
        }
    }

    /** What stands before a variant's id in this repository's paths. */
    public String prefix() {
        return prefix;
    }

    /** Whether both hold the same files in the same place. */
    public boolean sameAs(VariantsTree other) {
        return root.equals(other.root) && prefix.equals(other.prefix);
    }

    /** The git id of each folder that has a manifest, by its name. The id changes whenever anything in it does. */
    public Map<String, ObjectId> variants() throws IOException {
        Map<String, ObjectId> variants = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(root);
            for (int seen = 1; walk.next(); seen++) {
                if (seen > MOST_VARIANTS) {
                    throw new BadInputException("It has more than the limit of %d variants.".formatted(MOST_VARIANTS));
                }
                if (walk.isSubtree() && PLAIN_NAME.matcher(walk.getNameString()).matches()) {
                    try (TreeWalk manifest = TreeWalk.forPath(repository, Manifest.FILE, walk.getObjectId(0))) {
                        if (manifest != null) {
                            variants.put(walk.getNameString(), walk.getObjectId(0));
                        }
                    }
                }
            }
        }
        return variants;
    }

    /** The files of one of {@link #variants()}, with paths that begin with {@code variants/}. */
    public List<Proposal.File> files(String variant, ObjectId folder) throws IOException {
        List<Proposal.File> files = new ArrayList<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(folder);
            for (int seen = 1; walk.next(); seen++) {
                if (seen > MOST_ENTRIES_OF_A_VARIANT) {
                    throw new BadInputException("It has more than %d files.".formatted(MOST_ENTRIES_OF_A_VARIANT));
                }
                if (!PLAIN_NAME.matcher(walk.getNameString()).matches()) {
                    throw new BadInputException("It has a file whose name is hidden or not plain.");
                }
                if (walk.isSubtree()) {
                    walk.enterSubtree();
                } else {
                    files.add(
                            new Proposal.File(PREFIX + variant + "/" + walk.getPathString(), text(walk, LARGEST_FILE)));
                }
            }
        }
        return files;
    }

    /** Of one of {@link #variants()}. */
    public Manifest manifest(String variant, ObjectId folder) throws IOException {
        try (TreeWalk file = TreeWalk.forPath(repository, Manifest.FILE, folder)) {
            return Manifest.read(variant, text(file, LARGEST_FILE).getBytes(StandardCharsets.UTF_8));
        }
    }

    public ExperimentsLog log() throws IOException {
        try (TreeWalk walk = TreeWalk.forPath(repository, ExperimentsLog.FILE, root)) {
            return new ExperimentsLog(walk == null ? "" : text(walk, LARGEST_LOG));
        }
    }

    /** Writes the variants and the log as a variants folder. A variant that is not plain text is left out. */
    public Path copyTo(Path folder) throws IOException {
        for (Map.Entry<String, ObjectId> variant : variants().entrySet()) {
            for (Proposal.File file : plainFiles(variant.getKey(), variant.getValue())) {
                WholeFiles.write(folder.resolve(file.path().substring(PREFIX.length())), file.text());
            }
        }
        WholeFiles.write(folder.resolve(ExperimentsLog.FILE), log().text());
        return folder;
    }

    private List<Proposal.File> plainFiles(String variant, ObjectId folder) throws IOException {
        try {
            return files(variant, folder);
        } catch (BadInputException notPlain) {
            return List.of();
        }
    }

    private String text(TreeWalk file, int largest) throws IOException {
        if (!FileMode.REGULAR_FILE.equals(file.getRawMode(0)) || (file.getRawMode(0) & 0b001_001_001) != 0) {
            throw new BadInputException("Its %s is a link, a program or a submodule.".formatted(file.getNameString()));
        }
        if (file.getObjectReader().getObjectSize(file.getObjectId(0), Constants.OBJ_BLOB) > largest) {
            throw new BadInputException(
                    "Its %s is over the limit of %d KB.".formatted(file.getNameString(), largest >> 10));
        }
        ObjectLoader content = repository.open(file.getObjectId(0));
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content.getBytes(largest)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException("Its %s is not UTF-8 text.".formatted(file.getNameString()), e);
        }
    }
}
