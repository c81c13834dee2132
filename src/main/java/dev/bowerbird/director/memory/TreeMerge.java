package dev.bowerbird.director.memory;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeFormatter;
import org.eclipse.jgit.merge.MergeResult;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.jspecify.annotations.Nullable;

/**
 * Merges two histories of a memory without asking anyone, and without losing a side: where both changed the same
 * lines, ours keeps the path and theirs becomes a file beside it.
 */
final class TreeMerge {

    /** For the other side of what is no note, or must not reach a prompt. */
    static final String CONFLICTS = Domain.STATE.folder() + "conflicts/";

    private final MemoryRepository repository;
    private final @Nullable RevCommit base;
    private final RevCommit ours;
    private final RevCommit theirs;
    private final Set<String> held = new HashSet<>();
    private final Map<String, Version> before;
    private final NavigableMap<String, Version> merged;
    private final List<String> conflicts = new ArrayList<>();

    /** @param conflicts the files that hold the other side of a conflict */
    record Result(List<TreeChange> changes, List<String> conflicts) {}

    TreeMerge(MemoryRepository repository, @Nullable RevCommit base, RevCommit ours, RevCommit theirs)
            throws IOException {
        this.repository = repository;
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        this.before = repository.files(ours, "");
        this.merged = new TreeMap<>(before);
        held.addAll(Holds.paths(repository, ours).keySet());
        held.addAll(Holds.paths(repository, theirs).keySet());
    }

    /** Gives the changes to our side. */
    Result run() throws IOException {
        List<TreeChange> differing = repository.changes(ours, theirs, "");
        for (TreeChange file : differing) {
            if (!inJournal(file)) {
                mergeFile(file.path(), before.get(file.path()), file.version());
            }
        }
        // After the others, which say what the owner has struck out.
        for (TreeChange file : differing) {
            if (inJournal(file)) {
                mergeEntry(file.path(), before.get(file.path()), file.version());
            }
        }
        List.copyOf(merged.keySet()).forEach(this::giveWayToAFolder);
        List<TreeChange> changes = Stream.concat(before.keySet().stream(), merged.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(before.get(path), merged.get(path)))
                .map(path -> new TreeChange(path, merged.get(path)))
                .toList();
        return new Result(changes, conflicts);
    }

    private static boolean inJournal(TreeChange file) {
        return file.path().startsWith(Domain.JOURNAL.folder());
    }

    /** An edit wins over a removal, as a removal is easier to repeat. */
    private void mergeFile(String path, @Nullable Version mine, @Nullable Version other) throws IOException {
        Version common = repository.version(base, path);
        if (other == null) {
            if (Objects.equals(mine, common) && !path.equals(Memory.DESCRIPTION)) {
                merged.remove(path);
            }
        } else if (!other.equals(common)) {
            merged.put(path, mine == null || mine.equals(common) ? other : ofBoth(path, mine, other));
        }
    }

    private Version ofBoth(String path, Version mine, Version other) throws IOException {
        String common = repository.read(base, path).orElse("");
        Optional<String> myText = repository.read(ours, path);
        Optional<String> otherText = repository.read(theirs, path);
        if (myText.isPresent() && otherText.isPresent()) {
            if (path.equals(Memory.DESCRIPTION)) {
                SettingsMerge settings = SettingsMerge.of(common, myText.get(), otherText.get());
                if (settings.clashed()) {
                    keepBeside(path, other);
                }
                return repository.store(settings.text().getBytes(StandardCharsets.UTF_8));
            }
            if (sameButForItsTime(MemoryNote.parse(path, myText.get()), MemoryNote.parse(path, otherText.get()))) {
                return mine;
            }
            Optional<byte[]> byLines =
                    isPlainNote(path) ? byLines(common, myText.get(), otherText.get()) : Optional.empty();
            if (byLines.isPresent()) {
                return repository.store(byLines.get());
            }
        }
        keepBeside(path, other);
        return mine;
    }

    /** The version that was written first keeps its place, so that every clone comes to the same one. */
    private void mergeEntry(String path, @Nullable Version mine, @Nullable Version other) throws IOException {
        if (merged.containsKey(Journal.markOf(path))) {
            merged.remove(path);
        } else if (other != null && mine == null) {
            merged.put(path, other);
        } else if (other != null && mine != null) {
            Version first = firstVersion(path).orElse(mine);
            merged.put(path, first);
            Stream.of(mine, other)
                    .filter(version -> !version.equals(first))
                    .forEach(version -> keepBeside(path, version));
        }
    }

    private Optional<Version> firstVersion(String path) throws IOException {
        try (RevWalk walk = new RevWalk(repository.git())) {
            walk.markStart(List.of(walk.parseCommit(ours), walk.parseCommit(theirs)));
            List<RevCommit> adding = new ArrayList<>();
            for (RevCommit commit : walk) {
                if (repository.version(commit, path) != null && !inAParent(commit, path)) {
                    adding.add(commit);
                }
            }
            adding.sort(Comparator.comparingInt(RevCommit::getCommitTime).thenComparing(RevCommit::name));
            return adding.isEmpty()
                    ? Optional.empty()
                    : Optional.ofNullable(repository.version(adding.getFirst(), path));
        }
    }

    private boolean inAParent(RevCommit commit, String path) throws IOException {
        for (RevCommit parent : commit.getParents()) {
            if (repository.version(repository.git().parseCommit(parent.copy()), path) != null) {
                return true;
            }
        }
        return false;
    }

    private void giveWayToAFolder(String path) {
        String below = merged.ceilingKey(path + "/");
        if (below != null && below.startsWith(path + "/")) {
            keepBeside(path, Objects.requireNonNull(merged.remove(path)));
        }
    }

    private void keepBeside(String path, Version version) {
        String place = version.beside(isPlainNote(path) ? path : CONFLICTS + path);
        merged.put(place, version);
        conflicts.add(place);
    }

    private boolean isPlainNote(String path) {
        return path.endsWith(".md") && !path.startsWith(Domain.STATE.folder()) && !held.contains(path);
    }

    private static boolean sameButForItsTime(MemoryNote one, MemoryNote other) {
        return one.with("at", "").equals(other.with("at", ""));
    }

    private static Optional<byte[]> byLines(String common, String mine, String other) throws IOException {
        MergeResult<RawText> result =
                new MergeAlgorithm().merge(RawTextComparator.DEFAULT, raw(common), raw(mine), raw(other));
        if (result.containsConflicts()) {
            return Optional.empty();
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        new MergeFormatter().formatMerge(text, result, "base", "ours", "theirs", StandardCharsets.UTF_8);
        return Optional.of(text.toByteArray());
    }

    private static RawText raw(String text) {
        return new RawText(text.getBytes(StandardCharsets.UTF_8));
    }
}
