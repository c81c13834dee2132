package dev.bowerbird.director.remembering;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.memory.Ledger;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.MemorySearch;
import dev.bowerbird.director.memory.Preferences;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tools that read a memory, and that write its journal and its ledger. */
@Singleton
class NoteTools implements ToolSource {

    private static final int MOST_HITS = 6;
    private static final int MOST_LISTED = 30;
    private static final AgentKind[] WRITERS = {AgentKind.DIRECTOR, AgentKind.SUBCONSCIOUS, AgentKind.REFLECTION};

    private final Agents agents;
    private final Scopes scopes;
    private final Clock clock;

    NoteTools(Agents agents, Scopes scopes, Clock clock) {
        this.agents = agents;
        this.scopes = scopes;
        this.clock = clock;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.reading(
                        "search_memory(query)", "Searches your journal, ledger and archive.", blocking(this::search)),
                Tool.reading(
                        "read_memory(path)", "Reads a file of your memory, or lists a folder.", blocking(this::read)),
                Tool.changing("journal(text)", "Notes what happened.", blocking(this::journal))
                        .usedBy(WRITERS),
                Tool.changing(
                                "ledger(kind, text, grounds?, status?, for?)",
                                "Keeps a commitment, assumption or lesson. To close one: its text, status done|dropped.",
                                blocking(this::ledger))
                        .usedBy(WRITERS));
    }

    private ToolResult search(ToolUse use) {
        List<MemorySearch.MemoryHit> hits = MemorySearch.in(memoryOf(use), use.text("query"), MOST_HITS);
        return ToolResult.done(
                hits.isEmpty() ? "Nothing in memory has those words." : "Found %d in memory.".formatted(hits.size()),
                hits.stream().map(hit -> hit.path() + ": " + hit.excerpt()).collect(Collectors.joining("\n")));
    }

    private ToolResult read(ToolUse use) {
        String path = use.text("path").replaceAll("^[./]+|/+$", "");
        Memory memory = memoryOf(use);
        if (path.endsWith(".md")) {
            return memory.trusted(List.of(path)).stream()
                    .filter(NoteTools::forModels)
                    .map(note -> ToolResult.done("Read " + path, note.markdown()))
                    .findFirst()
                    .orElseThrow(() -> new MissingException("Memory has no such file. Search it, or list a folder."));
        }
        List<String> paths = memory.paths(path.isEmpty() ? "" : path + "/");
        List<String> last =
                memory.trusted(paths.subList(Math.max(0, paths.size() - MOST_LISTED), paths.size())).stream()
                        .filter(NoteTools::forModels)
                        .map(note -> note.path() + ": " + Excerpts.head(note.field("description"), 100))
                        .toList();
        return ToolResult.done("Listed the last %d files.".formatted(last.size()), String.join("\n", last));
    }

    private ToolResult journal(ToolUse use) {
        String text = use.text("text");
        Author author = use.caller().kind().author();
        new JournalEntry(clock.instant(), author.label() + text, "note", Excerpts.head(text, 80), text)
                .addTo(memoryOf(use), author);
        return ToolResult.done("Noted in the journal.");
    }

    private ToolResult ledger(ToolUse use) {
        Ledger.Kind kind =
                use.with("kind", use.text("kind").replaceFirst("(?i)s$", "")).choice("kind", Ledger.Kind.class);
        Ledger.Status status =
                use.optional("status").isEmpty() ? Ledger.Status.OPEN : use.choice("status", Ledger.Status.class);
        Ledger ledger = new Ledger(memoryOf(use));
        Author author = use.caller().kind().author();
        String text = use.text("text");
        if (status != Ledger.Status.OPEN) {
            MemoryNote closed = ledger.close(author, kind, text, status);
            return ToolResult.done("Closed the %s as %s: %s".formatted(kind.label(), status.label(), closed.text()));
        }
        if (kind == Ledger.Kind.LESSON && Preferences.echoed(new Preferences(memoryOf(use)).everKept(), text)) {
            throw new RefusedException(
                    "That is, or was, a preference of the owner's. Those are kept with remember alone.");
        }
        return ledger.add(author, kind, text, grounds(use, kind), scopes.of(use))
                .map(_ -> ToolResult.done("Kept the %s: %s".formatted(kind.label(), text)))
                .orElseGet(() -> ToolResult.done("That %s is open already.".formatted(kind.label())));
    }

    /** A lesson reaches the writer, so it must say what it rests on. */
    private static String grounds(ToolUse use, Ledger.Kind kind) {
        String conversation = use.caller().conversation();
        return kind == Ledger.Kind.LESSON || conversation == null
                ? use.text("grounds")
                : use.optional("grounds").orElse("conversation " + conversation);
    }

    /** The reason for a hold may quote what is held back. */
    private static boolean forModels(MemoryNote note) {
        return !note.path().startsWith(Domain.STATE.folder());
    }

    private static Function<ToolUse, Uni<ToolResult>> blocking(Function<ToolUse, ToolResult> work) {
        return use -> Workers.blocking(() -> work.apply(use));
    }

    private Memory memoryOf(ToolUse use) {
        return agents.memory(use.caller().agent());
    }
}
