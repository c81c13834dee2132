package dev.bowerbird.director.inner.guard;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.FileDifference;
import dev.bowerbird.director.memory.Lineage;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryNote;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A commit with its diff.
 *
 * @param files of a merge, only those that neither side had: the rest are checked in their own commits
 */
record Change(MemoryCommit commit, boolean merge, List<FileDifference> files) {
    /** Blocks. */
    static Change of(Memory memory, MemoryCommit commit) {
        return Lineage.ownChanges(memory, commit.id())
                .map(files -> new Change(commit, true, files))
                .orElseGet(() -> new Change(commit, false, memory.difference(commit.id())));
    }

    /** Empty for a person who used git, and for a merge, whose words are not its author's. */
    Optional<Author> author() {
        return merge ? Optional.empty() : Labelled.parse(Author.class, commit.author());
    }

    boolean byOwner() {
        return author().filter(Author::speaksForTheOwner).isPresent();
    }

    boolean byModel() {
        return !byOwner() && author().filter(author -> author != Author.STUDIO).isPresent();
    }

    /** Without the bookkeeping, which no model is shown. The guard's own commits have nothing else. */
    List<FileDifference> content() {
        return files.stream()
                .filter(file -> !file.path().startsWith(Domain.STATE.folder()))
                .toList();
    }

    /** Whether a model wrote words that memory did not have. */
    boolean needsModel() {
        return byModel() && content().stream().anyMatch(file -> !added(file).isBlank());
    }

    /** The lines that are new. One that moves within its domain, as in a roll-up, is not. */
    String added(FileDifference file) {
        Set<String> known = files.stream()
                .filter(other -> other.equals(file)
                        || (other.after() == null && Domain.of(other.path()).equals(Domain.of(file.path()))))
                .flatMap(other -> Stream.ofNullable(other.before()).flatMap(String::lines))
                .collect(Collectors.toSet());
        return Stream.ofNullable(file.after())
                .flatMap(String::lines)
                .filter(line -> !known.contains(line))
                .collect(Collectors.joining("\n"));
    }

    /** The whole of each file that it wrote. */
    Stream<String> texts() {
        return content().stream().flatMap(file -> Stream.ofNullable(file.after()));
    }

    /** Whether later commits have put every file back. Blocks. */
    boolean undoneIn(Memory memory) {
        return files.stream()
                .allMatch(file -> memory.read(file.path())
                        .equals(Optional.ofNullable(file.before()).map(text -> MemoryNote.parse(file.path(), text))));
    }
}
