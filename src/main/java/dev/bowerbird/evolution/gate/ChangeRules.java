package dev.bowerbird.evolution.gate;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.evolution.gate.git.Entry;
import dev.bowerbird.evolution.gate.git.Snapshot;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules for a proposal that comes as a change to a repository. */
final class ChangeRules {
    /** With a proposal only when there are no findings. */
    record Reading(List<Finding> findings, @Nullable Proposal proposal, List<String> notes) {}

    private final Snapshot before;
    private final Snapshot after;
    private final Elders elders;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Proposal.File> files = new ArrayList<>();
    private String addedToLog = "";

    private ChangeRules(Snapshot before, Snapshot after, Elders elders) {
        this.before = before;
        this.after = after;
        this.elders = elders;
    }

    static Reading read(Snapshot before, Snapshot after, Elders elders) throws IOException {
        return new ChangeRules(before, after, elders).read();
    }

    private Reading read() throws IOException {
        for (String path : after.changedSince(before)) {
            take(path).ifPresent(fault -> findings.add(Finding.of(path, fault)));
        }
        Birth birth = Birth.of(files, elders);
        List<String> refused = findings.stream().map(Finding::file).toList();
        birth.findings().stream()
                .filter(finding -> !refused.contains(finding.file()))
                .forEach(findings::add);
        Manifest child = birth.manifest();
        if (child == null) {
            if (files.isEmpty() && !addedToLog.isBlank()) {
                findings.add(Finding.of(Places.LOG, "It adds to the log without a new variant. Only the harness may."));
            }
            return new Reading(findings, null, List.of());
        }
        Experiment experiment = experiment(child);
        String form = ExperimentsLog.entry(experiment);
        if (!addedToLog.isBlank()) {
            for (String fault : LogRules.addition(addedToLog, child, elders)) {
                String example = ExperimentsLog.entry(handMade(child, "Why it should do better."));
                findings.add(Finding.of(Places.LOG, "%s This entry would do:\n\n%s".formatted(fault, example)));
            }
        }
        if (!findings.isEmpty()) {
            return new Reading(findings, null, List.of());
        }
        List<String> notes = addedToLog.isBlank()
                ? List.of("%s has no entry in the log. To state your hypothesis, add this to the end of %s:\n\n%s"
                        .formatted(child.id(), Places.LOG, form))
                : List.of();
        return new Reading(findings, Proposal.of(experiment, files), notes);
    }

    /** Keeps a changed file for the proposal, or says why it cannot be part of one. */
    private Optional<String> take(String path) throws IOException {
        Entry entry = after.files().get(path);
        if (!path.startsWith(Places.ROOT)) {
            return Optional.of(FileRules.OUTSIDE);
        }
        if (path.equals(Places.LOG)) {
            return entry == null ? Optional.of(LogRules.REWRITTEN) : takeLog(entry);
        }
        if (entry == null || before.files().containsKey(path)) {
            return Places.variantOf(path).isPresent() ? Optional.of(Birth.NEVER_EDITED) : FileRules.path(path);
        }
        Optional<String> fault = FileRules.entry(entry);
        if (fault.isEmpty()) {
            files.add(new Proposal.File(path, entry.text()));
        }
        return fault;
    }

    private Optional<String> takeLog(Entry entry) throws IOException {
        if (entry.size() > Entry.MOST_BYTES_READ) {
            return Optional.of("It is over the size limit of %d MB.".formatted(Entry.MOST_BYTES_READ >> 20));
        }
        Optional<String> fault = FileRules.kind(entry);
        if (fault.isPresent()) {
            return fault;
        }
        Optional<String> added =
                LogRules.appended(new ExperimentsLog(before.text(Places.LOG)), new ExperimentsLog(entry.text()));
        addedToLog = added.orElse("");
        return added.isEmpty() ? Optional.of(LogRules.REWRITTEN) : FileRules.encoding(entry.bytes());
    }

    /** An entry in a person's own form is kept whole as the hypothesis. */
    private Experiment experiment(Manifest child) {
        return new ExperimentsLog(addedToLog)
                .experiments().stream()
                        .filter(experiment -> LogRules.isInTheStudiosForm(experiment, child))
                        .findFirst()
                        .orElseGet(() -> handMade(
                                child,
                                addedToLog.isBlank()
                                        ? "None was given, and no effect was predicted."
                                        : addedToLog.replace("#", "")));
    }

    private Experiment handMade(Manifest child, String hypothesis) {
        String parent = Objects.requireNonNullElse(child.parent(), "none");
        Variant variant = child.with(Places.prompts(child.id(), files));
        return new Experiment(
                child.id(),
                LocalDate.ofInstant(child.createdAt(), ZoneOffset.UTC),
                parent,
                child.crossedWith(),
                Lineage.describe(variant, elders.variant(parent).orElse(null)),
                hypothesis,
                0);
    }
}
