package dev.bowerbird.director.inner.reflection;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.director.inner.asking.Batches;
import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.Preferences;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The three ledgers as one reflection sees and changes them, before anything is committed. */
final class Ledgers {
    private static final double SAME = 0.7;
    private static final int MOST_SHOWN = 20;
    private static final int LONGEST_SHOWN = 200;

    private final List<MemoryNote> journal;
    private final Instant now;
    private final List<String> preferences;

    /** As they were stored, with what is held back. */
    private final Map<String, MemoryNote> stored = new HashMap<>();

    /** Those that a model may see and change, by the id that it knows them by. */
    private final Map<String, MemoryNote> open = new LinkedHashMap<>();

    private final Map<String, MemoryNote> changed = new LinkedHashMap<>();

    /** Blocks. */
    Ledgers(Memory memory, List<MemoryNote> journal, Instant now) {
        this.journal = journal;
        this.now = now;
        this.preferences = new Preferences(memory).everKept();
        memory.notes(Domain.LEDGER.folder()).forEach(note -> stored.put(note.path(), note));
        for (Ledger.Kind kind : Ledger.Kind.values()) {
            new Ledger(memory)
                    .open(kind).stream()
                            .filter(note -> note.equals(stored.get(note.path())))
                            .forEach(this::name);
        }
    }

    /** The open entries that share most words with these lines, within that many tokens. */
    List<Findings.Open> nearest(List<JournalLine> lines, int tokens) {
        Set<String> words = lines.stream()
                .flatMap(line -> Similarity.words(line.text()).stream())
                .collect(Collectors.toSet());
        List<Findings.Open> nearest = open.entrySet().stream()
                .map(entry -> new Findings.Open(
                        entry.getKey(),
                        kindOf(entry.getValue()).label(),
                        Excerpts.head(entry.getValue().text(), LONGEST_SHOWN)))
                .sorted(Comparator.comparingDouble(entry -> -shareIn(words, entry.text())))
                .limit(MOST_SHOWN)
                .toList();
        return Batches.first(nearest, tokens);
    }

    /** A finding that a ledger has had is left out, even if the owner dropped it: it must not come back. */
    List<LedgerDraft> drafts(Findings found, List<JournalLine> lines) {
        List<LedgerDraft> drafts = new ArrayList<>();
        for (Findings.Finding finding : found.findings()) {
            String text = finding.text().replaceAll("[\\s\\p{Cc}]+", " ").strip();
            List<JournalLine> grounds = named(finding.grounds(), lines);
            Stream<MemoryNote> known = Stream.of(
                            stored.values().stream(),
                            changed.values().stream(),
                            drafts.stream().map(LedgerDraft::entry))
                    .flatMap(Function.identity());
            Similarity words = Similarity.of(text);
            // A preference has a file of its own, and reverting that must be the end of it.
            boolean preferred = finding.ledger().equals(Ledger.Kind.LESSON.label())
                    && (Preferences.echoed(preferences, text)
                            || grounds.stream()
                                    .allMatch(line -> preferences.stream().anyMatch(line.text()::contains)));
            if (!preferred
                    && !words.tokens().isEmpty()
                    && known.noneMatch(note -> words.to(Similarity.of(note.text())) >= SAME)) {
                Ledger.Kind kind =
                        Labelled.parse(Ledger.Kind.class, finding.ledger()).orElseThrow();
                MemoryNote entry = Ledger.entry(kind, text, pathsOf(grounds), channelOf(grounds), now);
                drafts.add(new LedgerDraft(entry, "%s: %s".formatted(kind.label(), text), grounds));
            }
        }
        for (Findings.Settled settled : found.settled()) {
            MemoryNote entry = open.get(settled.id());
            List<JournalLine> grounds = named(settled.grounds(), lines);
            if (entry != null) {
                drafts.add(new LedgerDraft(
                        entry.with("status", settled.status()).with("closed_by", pathsOf(grounds)),
                        "This %s is now %s: %s"
                                .formatted(
                                        kindOf(entry).label(),
                                        settled.status(),
                                        Excerpts.head(entry.text(), LONGEST_SHOWN)),
                        grounds));
            }
        }
        return drafts;
    }

    /** A later batch may settle what an earlier one found. */
    void accept(LedgerDraft draft) {
        MemoryNote entry = draft.entry();
        changed.put(entry.path(), entry);
        open.values().removeIf(note -> note.path().equals(entry.path()));
        if (entry.field("status").equals(Ledger.Status.OPEN.label())) {
            name(entry);
        }
    }

    /** Without an entry that somebody else has changed meanwhile. Blocks. */
    List<MemoryEdit> edits(Memory memory) {
        return changed.values().stream()
                .filter(note -> memory.read(note.path()).equals(Optional.ofNullable(stored.get(note.path()))))
                .map(MemoryEdit::write)
                .toList();
    }

    private void name(MemoryNote entry) {
        open.put("l" + Hashes.of(entry.path()).substring(0, 5), entry);
    }

    private String pathsOf(List<JournalLine> grounds) {
        return grounds.stream().map(line -> line.in(journal).path()).collect(Collectors.joining(", "));
    }

    /** Empty, for every channel, unless its grounds are all of one. */
    private String channelOf(List<JournalLine> grounds) {
        List<String> channels = grounds.stream()
                .map(line -> line.in(journal).channel())
                .distinct()
                .toList();
        return channels.size() == 1 ? channels.getFirst() : "";
    }

    private static List<JournalLine> named(List<String> ids, List<JournalLine> lines) {
        return lines.stream().filter(line -> ids.contains(line.id())).toList();
    }

    private static double shareIn(Set<String> words, String text) {
        return Similarity.words(text).stream()
                .mapToInt(word -> words.contains(word) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static Ledger.Kind kindOf(MemoryNote entry) {
        return Stream.of(Ledger.Kind.values())
                .filter(kind -> entry.path().startsWith(kind.folder()))
                .findFirst()
                .orElseThrow();
    }
}
