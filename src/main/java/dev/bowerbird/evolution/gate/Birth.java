package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * New files, held to being exactly one valid child of the variants that are there.
 *
 * @param manifest null when the files hold no one readable child
 */
record Birth(List<Finding> findings, @Nullable Manifest manifest) {
    static final String NEVER_EDITED =
            "A variant is never edited, renamed or deleted, only succeeded. Copy its folder to a new id, and change that.";

    static Birth of(List<Proposal.File> files, Elders elders) {
        List<Finding> findings = new ArrayList<>();
        List<Proposal.File> sound = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Proposal.File file : files) {
            Optional<String> fault = seen.add(file.path())
                    ? FileRules.path(file.path()).or(() -> taken(file, elders)).or(() -> FileRules.text(file.text()))
                    : Optional.of("It is in the proposal twice.");
            fault.ifPresentOrElse(reason -> findings.add(Finding.of(file.path(), reason)), () -> sound.add(file));
        }
        List<String> ids = sound.stream()
                .flatMap(file -> Places.variantOf(file.path()).stream())
                .distinct()
                .toList();
        if (ids.size() > 1) {
            ids.forEach(id -> findings.add(Finding.of(
                    Places.manifest(id),
                    "A proposal is one birth, and this adds %d variants. Propose each alone.".formatted(ids.size()))));
        }
        return ids.size() == 1 ? child(ids.getFirst(), sound, elders, findings) : new Birth(findings, null);
    }

    private static Birth child(String id, List<Proposal.File> files, Elders elders, List<Finding> findings) {
        Manifest manifest = null;
        try {
            manifest = ProposedVariant.manifest(id, files);
            Lineage.faults(manifest, manifest.with(Places.prompts(id, files)), elders)
                    .forEach(fault -> findings.add(Finding.of(Places.manifest(id), fault)));
        } catch (BadInputException e) {
            if (findings.stream().noneMatch(finding -> finding.file().equals(Places.manifest(id)))) {
                findings.add(Finding.of(Places.manifest(id), String.valueOf(e.getMessage())));
            }
        }
        List<Variant> parents = manifest == null ? List.of() : Lineage.parents(manifest, elders);
        for (Variant.Prompt prompt : Places.prompts(id, files)) {
            // A prompt that the owner put on air by hand must not make its variant barren.
            if (parents.stream().noneMatch(parent -> parent.prompts().contains(prompt))) {
                PromptRules.faults(prompt.text())
                        .forEach(fault -> findings.add(Finding.of(Places.prompt(id, prompt.name()), fault)));
            }
        }
        return new Birth(findings, manifest);
    }

    private static Optional<String> taken(Proposal.File file, Elders elders) {
        String id = Places.variantOf(file.path()).orElseThrow();
        return elders.namesake(id)
                .map(namesake -> elders.names().contains(id)
                        ? "%s is there already. %s".formatted(id, NEVER_EDITED)
                        : "The id is taken by %s, in the folder or in the log. Choose a new one.".formatted(namesake));
    }
}
