package dev.bowerbird.director.subagents;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Objects;

/** Tells of each subagent's end once, whichever processes try and wherever one of them stops. */
@Singleton
class Reporter {
    private static final int LONGEST_TASK = 160;

    private final SubagentStore store;
    private final Conversations conversations;
    private final EventLog events;

    Reporter(SubagentStore store, Conversations conversations, EventLog events) {
        this.store = store;
        this.conversations = conversations;
        this.events = events;
    }

    Uni<Void> reportEnded() {
        return store.unreported()
                .chain(all -> Joins.inTurn(
                        all.stream().filter(each -> !each.state().open()).toList(), this::report))
                .replaceWithVoid();
    }

    private Uni<Void> report(Subagent ended) {
        Assignment asked = ended.assignment();
        String task = Excerpts.head(asked.task().replaceAll("\\s+", " "), LONGEST_TASK);
        String opening = switch (ended.state()) {
            case CANCELLED -> "Cancelled";
            case FAILED -> "No answer to";
            case DONE, QUEUED, RUNNING -> "The answer to";
        };
        Remark notice = new Remark.Notice(ended.name(), "%s \"%s\":\n%s".formatted(opening, task, ended.result()));
        Happening event = Happening.of(
                        "subagent." + ended.state().label(),
                        asked.topmost() ? Importance.NOTABLE : Importance.ROUTINE,
                        "%s \"%s\" (%s).".formatted(opening, task, ended.name()))
                .about(Objects.requireNonNullElse(asked.conversation(), ended.id()))
                .in(asked.channel())
                .by(asked.agent())
                .detailed(ended.result());
        Uni<Void> noted = asked.conversation() == null
                ? Uni.createFrom().voidItem()
                : conversations.appendOnce(asked.conversation(), asked.lastMessage(), notice);
        return noted.chain(() -> store.change(ended.id(), Subagent::told))
                .chain(first -> first.isPresent()
                        ? events.publish(event)
                        : Uni.createFrom().voidItem());
    }
}
