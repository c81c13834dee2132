package dev.bowerbird.director.inner.archive;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.inner.asking.Batches;
import dev.bowerbird.director.inner.asking.InnerModels;
import dev.bowerbird.director.inner.reading.Bookmarks;
import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Tokens;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the archivist, by the holder of its lease. Its steps follow one another. */
final class ArchiveRun {
    private static final int MOST_REQUESTS = 12;
    private static final int MOST_THRIFTY_REQUESTS = 2;

    /** Below the limit of a file, with room for the front matter. */
    private static final int LONGEST_MONTH = 15_000;

    private record Folded(String digest, int entries) {}

    private final Memory memory;
    private final InnerModels asking;
    private final Models models;
    private final int room;
    private final Instant now;
    private final LocalDate today;

    private final List<String> fragments = new ArrayList<>();
    private final List<String> months = new ArrayList<>();
    private final List<MemoryNote> archived = new ArrayList<>();
    private Optional<String> obstacle = Optional.empty();
    private int requestsLeft;

    ArchiveRun(Memory memory, InnerModels asking, Models models, int contextTokens, Instant now) {
        this.memory = memory;
        this.asking = asking;
        this.models = models;
        this.room = Batches.room(contextTokens, Digest.RESERVED_TOKENS);
        this.now = now;
        this.today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        this.requestsLeft = models.thrifty() ? MOST_THRIFTY_REQUESTS : MOST_REQUESTS;
    }

    /** One fragment for each month that has new entries. */
    Uni<?> compress(Bookmarks.Unread unread) {
        Map<String, List<MemoryNote>> byMonth = unread.entries().stream()
                .collect(Collectors.groupingBy(
                        entry -> ArchiveFiles.monthOf(entry, today), TreeMap::new, Collectors.toList()));
        return Joins.inTurn(
                List.copyOf(byMonth.values()),
                entries -> fold(new Folded("", 0), Batches.of(JournalLine.of(entries, room), room))
                        .chain(folded -> Workers.blocking(
                                () -> keep(unread, entries.subList(0, folded.entries()), folded.digest()))));
    }

    /** @param settled whether the guard has nothing more to say on a file, so that its words may move */
    Uni<?> rollUp(Predicate<String> settled) {
        return Workers.blocking(() -> List.copyOf(ArchiveFiles.pastFragments(memory, YearMonth.from(today))
                        .entrySet()))
                .chain(past -> Joins.inTurn(
                        past,
                        month -> settled.test(ArchiveFiles.fileOf(month.getKey()))
                                ? rollUp(
                                        month.getKey(),
                                        month.getValue().stream()
                                                .filter(settled)
                                                .toList())
                                : Uni.createFrom().item(false)));
    }

    Archived result(Bookmarks.Unread unread) {
        return Archived.of(archived.size(), unread.total() - archived.size(), fragments, months, obstacle);
    }

    /** Each batch is compressed together with the digest of those before it. What was folded before a failure is kept. */
    private Uni<Folded> fold(Folded soFar, List<List<JournalLine>> batches) {
        if (batches.isEmpty()) {
            return Uni.createFrom().item(soFar);
        }
        return digest(soFar.digest(), batches.getFirst())
                .chain(digest -> digest.isEmpty()
                        ? Uni.createFrom().item(soFar)
                        : fold(
                                new Folded(
                                        digest.get(),
                                        soFar.entries() + batches.getFirst().size()),
                                batches.subList(1, batches.size())));
    }

    private Uni<Optional<String>> digest(String soFar, List<JournalLine> lines) {
        if (obstacle.isPresent() || requestsLeft == 0) {
            return Uni.createFrom().item(Optional.empty());
        }
        requestsLeft--;
        return asking.ask(models, Digest.of(soFar, lines)).map(answer -> switch (answer) {
            case Answer.Given<Digest> given -> Optional.of(given.value().paragraph());
            case Answer.Failed<Digest> failed -> {
                obstacle = Optional.of(failed.detail());
                yield Optional.<String>empty();
            }
        });
    }

    private boolean keep(Bookmarks.Unread unread, List<MemoryNote> entries, String digest) {
        if (entries.isEmpty()) {
            return false;
        }
        var rest = new Bookmarks.Unread(entries, unread.total() - archived.size(), unread.cursor(), unread.guarded());
        MemoryNote marker = Bookmarks.ARCHIVIST.marker(rest, entries, now);
        MemoryNote fragment = ArchiveFiles.fragment(entries, digest, marker, today);
        memory.change(
                Author.ARCHIVIST,
                "Archive: " + fragment.field("description"),
                List.of(MemoryEdit.write(fragment), MemoryEdit.write(marker)));
        archived.addAll(entries);
        return fragments.add(fragment.path());
    }

    private Uni<Boolean> rollUp(String month, List<String> paths) {
        if (paths.isEmpty()) {
            return Uni.createFrom().item(false);
        }
        String file = ArchiveFiles.fileOf(month);
        return Workers.blocking(() -> memory
                        .trusted(Stream.concat(Stream.of(file), paths.stream()).toList())
                        .stream()
                        .flatMap(note -> ArchiveFiles.sectionsOf(note).stream())
                        .sorted(Comparator.comparing(
                                section -> section.lines().findFirst().orElse("")))
                        .toList())
                .chain(sections -> fitted(month, sections))
                .chain(text -> Workers.blocking(() -> text.isPresent() && replace(month, text.get(), paths)));
    }

    /** Word for word while that fits in a file. Beyond that, the oldest sections are compressed again. */
    private Uni<Optional<String>> fitted(String month, List<String> sections) {
        String text = String.join("\n\n", sections);
        if (text.length() <= LONGEST_MONTH) {
            return Uni.createFrom().item(Optional.of(text));
        }
        List<JournalLine> oldest = Batches.first(
                sections.stream()
                        .map(section -> new JournalLine("", month, Tokens.head(section, room / 3)))
                        .limit(Math.max(2, sections.size() / 2))
                        .toList(),
                room);
        return digest("", oldest).chain(digest -> {
            if (digest.isEmpty()) {
                return Uni.createFrom().item(Optional.<String>empty());
            }
            List<String> fewer = new ArrayList<>(sections.subList(oldest.size(), sections.size()));
            fewer.addFirst(ArchiveFiles.joined(sections.subList(0, oldest.size()), month, digest.get()));
            return fitted(month, fewer);
        });
    }

    private boolean replace(String month, String text, List<String> paths) {
        MemoryNote file = MemoryNote.of(ArchiveFiles.fileOf(month), "The journal of " + month, text);
        memory.change(
                Author.ARCHIVIST,
                "Roll up " + month,
                Stream.concat(Stream.of(MemoryEdit.write(file)), paths.stream().map(MemoryEdit::remove))
                        .toList());
        return months.add(month);
    }
}
