package dev.bowerbird.director.inner.inbox;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryEdit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolUse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The inbox of each agent's memory. An item stays in one file, so that a hold on it hides it in every state. */
@Singleton
public class Inbox {
    static final int MOST_PENDING = 12;
    static final int MOST_DELIVERED = 20;

    private static final int MOST_WAITING = 20;
    private static final int LONGEST = 280;
    private static final double SAME = 0.8;
    private static final String TOLD = "told";

    private final Agents agents;
    private final Conversations conversations;
    private final EventLog events;
    private final Clock clock;

    Inbox(Agents agents, Conversations conversations, EventLog events, Clock clock) {
        this.agents = agents;
        this.conversations = conversations;
        this.events = events;
        this.clock = clock;
    }

    /** Newest first, without what the guard holds back. */
    public Uni<List<InboxItem>> of(Agent agent) {
        return Workers.blocking(() -> items(agents.memory(agent)));
    }

    /** The subconscious's tool. */
    public Tool surfacing() {
        return Tool.changing(
                        "surface(text, urgent?)",
                        "Leaves the director a short note. urgent: yes, only if the owner must hear it at once.",
                        use -> Workers.blocking(() -> surface(use)))
                .usedBy(AgentKind.SUBCONSCIOUS);
    }

    /** Tells the owner of intrusive items, each once. The guard comes first, as a notice cannot be taken back. */
    public Uni<Void> announce(Agent agent, String guardedCommit) {
        return Workers.blocking(() -> takeUntold(agents.memory(agent), guardedCommit))
                .chain(notes -> Joins.inTurn(notes, note -> tell(agent, note)))
                .replaceWithVoid();
    }

    /** The owner removes an item. Fails with {@link MissingException}. */
    public Uni<Void> dismiss(Agent agent, String id) {
        Memory memory = agents.memory(agent);
        return Workers.blocking(() -> items(memory).stream()
                        .filter(item -> item.id().equals(id))
                        .findFirst()
                        .flatMap(_ -> memory.change(
                                Author.OWNER,
                                "Dismiss an item of the inbox",
                                List.of(MemoryEdit.remove(InboxItem.pathOf(id)))))
                        .orElseThrow(() -> new MissingException("The inbox has no such item. List it for the ids.")))
                .replaceWithVoid();
    }

    /** The oldest delivered items go, and stay in the history. Blocks. */
    static Optional<MemoryCommit> deliver(Memory memory, Set<String> ids) {
        return memory.change(Author.STUDIO, "Deliver the inbox", () -> {
            List<MemoryEdit> edits = new ArrayList<>();
            int kept = ids.size();
            for (InboxItem item : items(memory)) {
                String path = InboxItem.pathOf(item.id());
                if (ids.contains(item.id())) {
                    memory.read(path)
                            .map(note -> note.with("state", InboxItem.InboxState.DELIVERED.label()))
                            .ifPresent(note -> edits.add(MemoryEdit.write(note)));
                } else if (!item.waiting() && ++kept > MOST_DELIVERED) {
                    edits.add(MemoryEdit.remove(path));
                }
            }
            return edits;
        });
    }

    /** The guard has not let an intrusive item pass, or the owner has not heard it, until it is told. */
    static List<InboxItem> ready(Memory memory) {
        return memory.trusted(Domain.INBOX.folder()).stream()
                .filter(note -> !untold(note))
                .map(InboxItem::of)
                .filter(InboxItem::waiting)
                .sorted(Comparator.comparing(InboxItem::state).reversed().thenComparing(InboxItem::at))
                .toList();
    }

    private static List<InboxItem> items(Memory memory) {
        return memory.trusted(Domain.INBOX.folder()).stream()
                .map(InboxItem::of)
                .sorted(Comparator.comparing(InboxItem::at).reversed())
                .toList();
    }

    private ToolResult surface(ToolUse use) {
        String text = Excerpts.head(use.text("text").replaceAll("[\\s\\p{Cc}]+", " "), LONGEST);
        boolean urgent = use.optional("urgent")
                .filter(word -> word.matches("(?i)yes|true|1"))
                .isPresent();
        Caller caller = use.caller();
        InboxItem.InboxState state = urgent ? InboxItem.InboxState.INTRUSIVE : InboxItem.InboxState.PENDING;
        String now = clock.instant().truncatedTo(ChronoUnit.SECONDS).toString();
        MemoryNote note = MemoryNote.of(
                        InboxItem.pathOf(Hashes.of(now + text).substring(0, 8)), "For the director", text)
                .with("state", state.label())
                .with("at", now)
                .with("channel", caller.channel())
                .with("conversation", Objects.requireNonNullElse(caller.conversation(), ""));
        Memory memory = agents.memory(caller.agent());
        return memory.change(Author.SUBCONSCIOUS, "Surface a note for the director", () -> adding(note, urgent, memory))
                .map(_ -> ToolResult.done("Surfaced as %s.".formatted(state.label())))
                .orElseGet(() -> ToolResult.done("The inbox has had that already."));
    }

    /** Items that are held back count too, or a model could raise the same alarm after every turn. */
    private List<MemoryEdit> adding(MemoryNote note, boolean urgent, Memory memory) {
        List<InboxItem> all =
                memory.notes(Domain.INBOX.folder()).stream().map(InboxItem::of).toList();
        Similarity words = Similarity.of(note.text());
        String yesterday = clock.instant().minus(Duration.ofDays(1)).toString();
        if (all.stream()
                .filter(item -> item.waiting() || item.at().compareTo(yesterday) > 0)
                .anyMatch(item -> words.to(Similarity.of(item.text())) >= SAME)) {
            return List.of();
        }
        if (all.stream().filter(InboxItem::waiting).count() >= (urgent ? MOST_WAITING : MOST_PENDING)) {
            throw new RefusedException("The inbox is full until the director's next turn.");
        }
        return List.of(MemoryEdit.write(note));
    }

    private static List<MemoryNote> takeUntold(Memory memory, String guardedCommit) {
        if (memory.trusted(Domain.INBOX.folder()).stream().noneMatch(Inbox::untold)) {
            return List.of();
        }
        List<MemoryNote> taken = new ArrayList<>();
        memory.change(Author.STUDIO, "Tell the owner what is intrusive", () -> {
            List<String> unguarded = memory.pathsChangedSince(guardedCommit, Domain.INBOX.folder());
            memory.trusted(Domain.INBOX.folder()).stream()
                    .filter(note -> untold(note) && !unguarded.contains(note.path()))
                    .forEach(taken::add);
            return taken.stream()
                    .map(note -> MemoryEdit.write(note.with(TOLD, "yes")))
                    .toList();
        });
        return taken;
    }

    private static boolean untold(MemoryNote note) {
        return InboxItem.of(note).state() == InboxItem.InboxState.INTRUSIVE
                && note.field(TOLD).isEmpty();
    }

    private Uni<Void> tell(Agent agent, MemoryNote note) {
        Happening news =
                Happening.of("inner.intrusive", Importance.URGENT, note.text()).by(agent.id());
        // An item of a background turn, or from a clone, has no conversation here.
        return conversations
                .get(note.field("conversation"))
                .map(List::of)
                .onFailure(MissingException.class)
                .recoverWithUni(() -> conversations.of(agent.id(), 1))
                .chain(found -> found.isEmpty()
                        ? events.publish(news)
                        : conversations
                                .append(found.getFirst().id(), new Remark.Notice("subconscious", note.text()))
                                .chain(message -> events.publish(news.about(message.conversation()))));
    }
}
