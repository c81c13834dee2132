package dev.bowerbird.director.memory;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.evolution.proposals.Diff;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A memory as its owner sees and edits it, with what is held back. All of it blocks. */
public final class MemoryBrowser {

    private static final int MOST_FILES_COMPARED = 50;

    /**
     * One file, as it is stored.
     *
     * @param content the whole file, with its front matter
     * @param revision to give back with an edit, which is refused if the file has changed since
     * @param held whether a change to it is kept out of prompts
     */
    @RegisterForReflection
    public record MemoryFile(
            String path, Map<String, String> fields, String text, String content, String revision, boolean held) {}

    /**
     * A commit, line by line.
     *
     * @param diffs of its first 50 files
     * @param held why it is kept out of prompts; null when it is not
     */
    @RegisterForReflection
    public record MemoryChange(
            MemoryCommit commit, List<Diff> diffs, @Nullable String held) {}

    private final Memory memory;

    public MemoryBrowser(Memory memory) {
        this.memory = memory;
    }

    /** In order of their paths; the journal and the archive with the latest first. */
    public Page<MemoryFile> files(String within, Paging paging) {
        String place = tidy(within);
        boolean dated = Domain.of(place + "/")
                .filter(Set.of(Domain.JOURNAL, Domain.ARCHIVE)::contains)
                .isPresent();
        Comparator<String> order = dated ? Comparator.reverseOrder() : Comparator.naturalOrder();
        Set<String> held = heldPaths();
        List<String> paths = memory.paths(place).stream()
                .filter(path -> paging.after() == null || order.compare(path, paging.after()) > 0)
                .sorted(order)
                .limit(paging.limit() + 1L)
                .toList();
        return Page.of(paths, paging.limit(), path -> path)
                .map(path -> described(path, memory.text(path).orElse(""), held));
    }

    /** Throws {@link MissingException}. */
    public MemoryFile file(String path) {
        return memory.text(tidy(path))
                .map(content -> described(tidy(path), content, heldPaths()))
                .orElseThrow(() ->
                        new MissingException("This memory has no file \"%s\". List them with: bowerbird memory list"
                                .formatted(Excerpts.head(path, 200))));
    }

    /**
     * The owner writes a file. Gives no commit when nothing would differ.
     *
     * @param content null to remove the file
     * @param revision of the file as the owner saw it; empty for one that must be new, and null not to check
     */
    public Optional<MemoryCommit> save(String typed, @Nullable String content, @Nullable String revision) {
        String path = tidy(typed);
        return memory.change(Author.OWNER, (content == null ? "Remove " : "Edit ") + path, () -> {
            if (revision != null
                    && !revision.equals(memory.text(path).map(Hashes::of).orElse(""))) {
                throw new RefusedException(
                        revision.isEmpty()
                                ? path + " is there already. Choose another name."
                                : path + " has changed since you opened it. Copy your words, and open it again.");
            }
            return List.of(new MemoryEdit(path, content == null ? null : content.replace("\r\n", "\n")));
        });
    }

    /** Newest first. */
    public Page<MemoryCommit> history(String within, Paging paging) {
        List<MemoryCommit> commits = memory.reading(repository -> {
            int skip = paging.after() == null
                    ? 0
                    : repository.countThrough(repository.commit(paging.after()), tidy(within));
            return repository.log(null, tidy(within), skip, paging.limit() + 1);
        });
        return Page.of(commits, paging.limit(), MemoryCommit::id);
    }

    /** Throws {@link MissingException}. */
    public MemoryChange change(String id) {
        MemoryCommit commit = memory.commit(id);
        List<Diff> diffs = memory.difference(id).stream()
                .limit(MOST_FILES_COMPARED)
                .flatMap(file -> Diff.between(
                        file.path(),
                        Objects.requireNonNullElse(file.before(), ""),
                        Objects.requireNonNullElse(file.after(), ""))
                        .stream())
                .toList();
        return new MemoryChange(
                commit,
                diffs,
                memory.read(Holds.pathOf(commit.id())).map(MemoryNote::text).orElse(null));
    }

    public List<MemoryChange> held() {
        List<MemoryChange> held = new ArrayList<>();
        for (Holds.Hold hold : new Holds(memory).all()) {
            try {
                held.add(change(hold.commit()));
            } catch (MissingException _) {
                // It names no commit of this memory, and so holds nothing back.
            }
        }
        return held;
    }

    private Set<String> heldPaths() {
        return memory.reading(
                repository -> Holds.paths(repository, repository.head()).keySet());
    }

    private static MemoryFile described(String path, String content, Set<String> held) {
        MemoryNote note = MemoryNote.parse(path, content);
        return new MemoryFile(path, note.fields(), note.text(), content, Hashes.of(content), held.contains(path));
    }

    private static String tidy(String path) {
        return path.strip().replaceAll("^(\\.?/)+|/+$", "");
    }
}
