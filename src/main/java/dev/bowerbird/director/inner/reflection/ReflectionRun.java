package dev.bowerbird.director.inner.reflection;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.inner.asking.Batches;
import dev.bowerbird.director.inner.asking.InnerModels;
import dev.bowerbird.director.inner.reading.Bookmarks;
import dev.bowerbird.director.inner.reading.JournalLine;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import dev.bowerbird.providers.Tokens;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** One reflection, by the holder of its lease. Each batch of entries goes through the first four phases in turn. */
final class ReflectionRun {
    private static final int MOST_BATCHES = 4;
    private static final int MOST_ENTRIES_A_BATCH = 60;
    private static final int LEDGER_TOKENS = 700;
    private static final int NOTES_TOKENS = 300;

    /** For the instructions, the schema, the open ledger, the notes, the reply and a repair. */
    private static final int RESERVED_TOKENS = 4600;

    /** Looks into a batch, and ends with its notes. */
    interface Investigator {
        Uni<Ending> investigate(List<JournalLine> entries);
    }

    private static final class Stop extends WorkFailedException {
        private final Phase phase;

        Stop(Phase phase, String why) {
            super(why);
            this.phase = phase;
        }
    }

    private final Memory memory;
    private final InnerModels asking;
    private final Models models;
    private final Investigator investigator;
    private final Bookmarks.Unread unread;
    private final Instant now;
    private int dropped;

    ReflectionRun(
            Memory memory,
            InnerModels asking,
            Models models,
            Investigator investigator,
            Bookmarks.Unread unread,
            Instant now) {
        this.memory = memory;
        this.asking = asking;
        this.models = models;
        this.investigator = investigator;
        this.unread = unread;
        this.now = now;
    }

    Uni<Reflected> run() {
        return models.contextTokens(Role.SUBCONSCIOUS)
                .map(this::batches)
                .chain(batches -> Workers.blocking(() -> new Ledgers(memory, unread.entries(), now))
                        .call(ledgers -> Joins.inTurn(batches, batch -> reflectOn(batch, ledgers)))
                        .chain(ledgers -> Workers.blocking(() -> commit(
                                ledgers, batches.stream().mapToInt(List::size).sum()))))
                .onFailure(Stop.class)
                .recoverWithItem(stop -> Reflected.failed(stop.phase, unread.total(), Failures.describe(stop)));
    }

    private List<List<JournalLine>> batches(int contextTokens) {
        int room = Batches.room(contextTokens, RESERVED_TOKENS);
        return Batches.of(JournalLine.of(unread.entries(), room), room).stream()
                .flatMap(batch -> batch.stream().gather(Gatherers.windowFixed(MOST_ENTRIES_A_BATCH)))
                .limit(models.thrifty() ? 1 : MOST_BATCHES)
                .toList();
    }

    private Uni<List<LedgerDraft>> reflectOn(List<JournalLine> batch, Ledgers ledgers) {
        return investigate(batch)
                .chain(notes -> ask(Phase.EXTRACT, Findings.of(batch, ledgers.nearest(batch, LEDGER_TOKENS), notes)))
                .chain(found -> Workers.blocking(() -> ledgers.drafts(found, batch)))
                .chain(this::review)
                .invoke(kept -> kept.forEach(ledgers::accept));
    }

    private Uni<String> investigate(List<JournalLine> batch) {
        if (models.thrifty()) {
            return Uni.createFrom().item("");
        }
        return investigator.investigate(batch).map(ending -> switch (ending) {
            case Ending.Finished(String notes) -> Tokens.head(notes, NOTES_TOKENS);
            case Ending.OutOfRounds(String notes) -> Tokens.head(notes, NOTES_TOKENS);
            case Ending.Stopped(String reason) -> throw new Stop(Phase.INVESTIGATE, reason);
        });
    }

    private Uni<List<LedgerDraft>> review(List<LedgerDraft> drafts) {
        return drafts.isEmpty()
                ? Uni.createFrom().item(drafts)
                : ask(Phase.REVIEW, Review.of(drafts))
                        .map(review -> review.supported(drafts))
                        .invoke(kept -> dropped += drafts.size() - kept.size());
    }

    private <T> Uni<T> ask(Phase phase, Question<T> question) {
        return asking.ask(models, question).map(answer -> switch (answer) {
            case Answer.Given<T> given -> given.value();
            case Answer.Failed<T> failed -> throw new Stop(phase, failed.detail());
        });
    }

    private Reflected commit(Ledgers ledgers, int read) {
        MemoryEdit marker = MemoryEdit.write(
                Bookmarks.REFLECTION.marker(unread, unread.entries().subList(0, read), now));
        MemoryCommit made = memory.change(
                        Author.REFLECTION,
                        "Reflect on %d journal %s".formatted(read, read == 1 ? "entry" : "entries"),
                        () -> Stream.concat(ledgers.edits(memory).stream(), Stream.of(marker))
                                .toList())
                .orElseThrow(() -> new Stop(Phase.COMMIT, "Another clone has just read the same entries."));
        List<String> changed = made.paths().stream()
                .filter(path -> !path.equals(marker.path()))
                .toList();
        return Reflected.done(read, unread.total() - read, changed, dropped, made.id());
    }
}
