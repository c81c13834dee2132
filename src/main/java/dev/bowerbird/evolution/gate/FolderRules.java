package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.evolution.gate.git.Entry;
import dev.bowerbird.evolution.gate.git.Snapshot;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The rules for a folder as it is: each variant is valid, and each lineage whole. */
final class FolderRules {
    private FolderRules() {}

    static List<Finding> findings(Snapshot folder) throws IOException {
        List<Finding> findings = new ArrayList<>();
        Map<String, List<Proposal.File>> variants = new TreeMap<>();
        for (Map.Entry<String, Entry> file : folder.under(Places.ROOT).entrySet()) {
            String path = file.getKey();
            // Beside its variants, a repository of its own may keep a README or its workflows.
            Optional<String> id = Places.variantOf(path).filter(name -> !name.startsWith("."));
            Optional<String> fault = id.isEmpty() ? FileRules.kind(file.getValue()) : fault(path, file.getValue());
            fault.ifPresent(reason -> findings.add(Finding.of(path, reason)));
            if (id.isPresent() && fault.isEmpty()) {
                variants.computeIfAbsent(id.get(), _ -> new ArrayList<>())
                        .add(new Proposal.File(path, file.getValue().text()));
            }
        }
        Map<String, Manifest> manifests = new TreeMap<>();
        variants.forEach((id, files) -> {
            try {
                manifests.put(id, ProposedVariant.manifest(id, files));
            } catch (BadInputException e) {
                findings.add(Finding.of(Places.manifest(id), String.valueOf(e.getMessage())));
            }
            for (Variant.Prompt prompt : Places.prompts(id, files)) {
                PromptRules.faults(prompt.text())
                        .forEach(fault -> findings.add(Finding.of(Places.prompt(id, prompt.name()), fault)));
            }
        });
        manifests.forEach((id, manifest) -> lineage(manifest, manifests, variants.keySet())
                .ifPresent(fault -> findings.add(Finding.of(Places.manifest(id), fault))));
        return findings;
    }

    /** Without the workflows, which name other repositories' commits. */
    static Map<String, Entry> scanned(Snapshot folder) {
        Map<String, Entry> files = new TreeMap<>(folder.under(Places.ROOT));
        files.keySet().removeIf(path -> path.startsWith(Places.folder(".github")));
        return files;
    }

    private static Optional<String> fault(String path, Entry entry) throws IOException {
        Optional<String> fault = FileRules.entry(entry).or(() -> FileRules.path(path));
        return fault.isPresent() ? fault : FileRules.text(entry.text());
    }

    private static Optional<String> lineage(Manifest variant, Map<String, Manifest> manifests, Set<String> ids) {
        for (String parent : Lineage.named(variant)) {
            if (!ids.contains(parent)) {
                return Optional.of("Its parent \"%s\" is not in the folder. Restore it.".formatted(parent));
            }
        }
        Set<String> ancestors = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(Lineage.named(variant));
        while (!open.isEmpty()) {
            Manifest ancestor = manifests.get(open.pop());
            if (ancestor != null && ancestors.add(ancestor.id())) {
                open.addAll(Lineage.named(ancestor));
            }
        }
        return ancestors.contains(variant.id())
                ? Optional.of("It descends from itself. Set \"parent\" to an earlier variant.")
                : Optional.empty();
    }
}
