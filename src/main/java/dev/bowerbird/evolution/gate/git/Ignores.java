package dev.bowerbird.evolution.gate.git;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;

/** What the base and the owner's own git settings ignore. A {@code .gitignore} of the proposal's has no say. */
final class Ignores {
    private record Rules(String folder, IgnoreNode node) {}

    /** Those that take precedence come first. */
    private final List<Rules> all = new ArrayList<>();

    Ignores(Repository repository, Snapshot base) throws IOException {
        for (Map.Entry<String, Entry> file : base.files().entrySet()) {
            String path = file.getKey();
            if (("/" + path).endsWith("/" + Constants.DOT_GIT_IGNORE)) {
                add(
                        path.substring(0, path.lastIndexOf('/') + 1),
                        file.getValue().bytes());
            }
        }
        all.sort((one, other) -> other.folder().length() - one.folder().length());
        Path home = Path.of(System.getProperty("user.home"));
        String named = repository.getConfig().getString("core", null, "excludesfile");
        for (Path file : List.of(
                repository.getCommonDirectory().toPath().resolve(Constants.INFO_EXCLUDE),
                home.resolve(named == null ? ".config/git/ignore" : named.replaceFirst("^~/", "")))) {
            if (Files.isRegularFile(file)) {
                add("", Files.readAllBytes(file));
            }
        }
    }

    boolean cover(String path, boolean folder) {
        for (Rules rules : all) {
            Boolean ignored = path.startsWith(rules.folder())
                    ? rules.node().checkIgnored(path.substring(rules.folder().length()), folder)
                    : null;
            if (ignored != null) {
                return ignored;
            }
        }
        return false;
    }

    private void add(String folder, byte[] text) throws IOException {
        IgnoreNode node = new IgnoreNode();
        try (InputStream in = new ByteArrayInputStream(text)) {
            node.parse(in);
        }
        all.add(new Rules(folder, node));
    }
}
