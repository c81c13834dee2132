package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.evolution.gate.git.AddedText;
import dev.bowerbird.evolution.gate.git.Checkout;
import dev.bowerbird.evolution.gate.git.Comparison;
import dev.bowerbird.evolution.gate.git.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/**
 * What a repository has gained since a base, read as a proposal. {@link MergeGate} gives its verdict. The repository may be
 * the project's or a studio's own. Reading blocks, and throws {@link BadInputException} when the base holds no variants.
 */
public final class Difference {
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Proposal.File> texts;
    private final @Nullable Proposal proposal;
    private final boolean unchanged;
    private final String base;

    private Difference(Comparison comparison) throws IOException {
        Elders elders = Elders.in(comparison.tip());
        ChangeRules.Reading reading = ChangeRules.read(comparison.before(), comparison.after(), elders);
        findings.addAll(reading.findings());
        notes.addAll(reading.notes());
        for (Map.Entry<String, Snapshot> stage : comparison.stages().entrySet()) {
            addStage(stage.getKey(), ChangeRules.read(comparison.before(), stage.getValue(), elders), reading);
        }
        AddedText added = comparison.added();
        unchanged = comparison.after().changedSince(comparison.before()).isEmpty();
        if (unchanged) {
            findings.addAll(FolderRules.findings(comparison.after()));
            added.addAll(FolderRules.scanned(comparison.after()));
        }
        added.unread().stream()
                .filter(path ->
                        findings.stream().noneMatch(known -> known.file().equals(path)))
                .findFirst()
                .ifPresent(path -> findings.add(
                        Finding.of(path, "The change, with its history, is too large to be scanned for secrets.")));
        texts = added.texts();
        proposal = findings.isEmpty() ? reading.proposal() : null;
        base = comparison.base();
    }

    /** What {@code head} adds since it parted from {@code base}. The repository may be bare. */
    public static Difference between(Repository repository, AnyObjectId base, AnyObjectId head) throws IOException {
        return new Difference(Comparison.ofCommits(repository, base, head));
    }

    /** The commits since the base, the index and the working tree. With no base, {@link Checkout} chooses one. */
    public static Difference inWorkingTree(Path folder, @Nullable String base) throws IOException {
        try (Checkout checkout = Checkout.open(folder)) {
            return new Difference(checkout.compareWith(base));
        }
    }

    /** Empty when nothing changed or a rule is broken. It has not been scanned for secrets, nor made its video. */
    public Optional<Proposal> proposal() {
        return Optional.ofNullable(proposal);
    }

    /** Whether the files are those of the base, in which case the folder is checked as it is. */
    public boolean unchanged() {
        return unchanged;
    }

    /** The base, in words. */
    public String base() {
        return base;
    }

    /** Git merges what is committed, so a clean working tree must not cover for it. */
    private void addStage(String stage, ChangeRules.Reading staged, ChangeRules.Reading onDisk) {
        List<String> known = findings.stream().map(Finding::file).toList();
        for (Finding finding : staged.findings()) {
            if (!known.contains(finding.file())) {
                findings.add(Finding.of(
                        finding.file(),
                        "As %s, though not in the working tree: %s".formatted(stage, finding.reason())));
            }
        }
        if (findings.isEmpty() && staged.proposal() != null && onDisk.proposal() == null) {
            findings.add(Finding.of(
                    Places.manifest(staged.proposal().experiment().variant()),
                    "It is %s, but gone from the working tree. Restore it, or commit its removal.".formatted(stage)));
        }
    }

    // These may quote a secret, so they leave only through the screening.
    List<Finding> findings() {
        return findings;
    }

    List<String> notes() {
        return notes;
    }

    List<Proposal.File> texts() {
        return texts;
    }
}
