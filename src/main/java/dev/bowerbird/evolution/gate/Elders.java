package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.git.Entry;
import dev.bowerbird.evolution.gate.git.Snapshot;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The variants folder that a child would join.
 *
 * @param names of all that is in it, usable or not
 */
record Elders(Set<String> names, List<Variant> variants, ExperimentsLog log) {

    static Elders in(Path folder) throws IOException {
        Set<String> names = new TreeSet<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                entries.forEach(entry -> names.add(entry.getFileName().toString()));
            }
        }
        return new Elders(names, new VariantsFolder(folder).read().variants(), ExperimentsLog.in(folder));
    }

    static Elders in(Snapshot snapshot) throws IOException {
        Set<String> names = new TreeSet<>();
        for (String path : snapshot.under(Places.ROOT).keySet()) {
            names.add(Places.variantOf(path).orElse(path.substring(Places.ROOT.length())));
        }
        List<Variant> variants = new ArrayList<>();
        for (String id : names) {
            variant(id, snapshot).ifPresent(variants::add);
        }
        return new Elders(names, variants, new ExperimentsLog(snapshot.text(Places.LOG)));
    }

    Optional<Variant> variant(String id) {
        return variants.stream().filter(variant -> variant.id().equals(id)).findFirst();
    }

    /** An id stays taken once the log has it, and in any letter case, which some file systems cannot tell apart. */
    Optional<String> namesake(String id) {
        return Stream.concat(names.stream(), log.experiments().stream().map(Experiment::variant))
                .filter(id::equalsIgnoreCase)
                .findFirst();
    }

    private static Optional<Variant> variant(String id, Snapshot snapshot) throws IOException {
        Entry manifest = snapshot.files().get(Places.manifest(id));
        if (manifest == null) {
            return Optional.empty();
        }
        List<Proposal.File> files = new ArrayList<>();
        for (Map.Entry<String, Entry> file : snapshot.under(Places.folder(id)).entrySet()) {
            files.add(new Proposal.File(file.getKey(), file.getValue().text()));
        }
        try {
            return Optional.of(Manifest.read(id, manifest.bytes()).with(Places.prompts(id, files)));
        } catch (BadInputException unusable) {
            return Optional.empty();
        }
    }
}
