package dev.bowerbird.evolution.gate;

import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.git.Snapshot;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.util.List;
import java.util.Optional;

/** Where things are under {@code variants/}. */
final class Places {
    static final String ROOT = Snapshot.VARIANTS;
    static final String LOG = ROOT + ExperimentsLog.FILE;

    private Places() {}

    /** The name of the folder under {@code variants/} that holds the path. */
    static Optional<String> variantOf(String path) {
        int end = path.indexOf('/', ROOT.length());
        return path.startsWith(ROOT) && end > 0 ? Optional.of(path.substring(ROOT.length(), end)) : Optional.empty();
    }

    static String folder(String id) {
        return ROOT + id + "/";
    }

    static String manifest(String id) {
        return folder(id) + Manifest.FILE;
    }

    static String prompt(String id, String name) {
        return folder(id) + "prompts/" + name;
    }

    static List<Variant.Prompt> prompts(String id, List<Proposal.File> files) {
        String start = prompt(id, "");
        return files.stream()
                .filter(file -> file.path().startsWith(start) && !file.path().startsWith(start + "."))
                .map(file -> new Variant.Prompt(file.path().substring(start.length()), file.text()))
                .toList();
    }
}
