package dev.bowerbird.director.inner.presence;

import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.events.LoggedEvent;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.memory.Holds;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.ConfirmationStore;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnHook;
import dev.bowerbird.director.turns.Turns;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.web.page.Section;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows how long the owner has been away, and what happened meanwhile. It needs no model. */
@Singleton
public class Presence implements Briefing, TurnHook {
    private static final int MOST_EVENTS = 2000;

    /**
     * How the agent stands to the owner.
     *
     * @param lastMessage null when the owner has never written
     * @param news what happened since and what waits; empty unless the owner has been away
     */
    @RegisterForReflection
    public record Standing(Posture posture, @Nullable Instant lastMessage, List<String> news) {}

    private final Agents agents;
    private final Turns turns;
    private final Conversations conversations;
    private final ConfirmationStore confirmations;
    private final ItemStore items;
    private final EventLog events;
    private final Clock clock;

    Presence(
            Agents agents,
            Turns turns,
            Conversations conversations,
            ConfirmationStore confirmations,
            ItemStore items,
            EventLog events,
            Clock clock) {
        this.agents = agents;
        this.turns = turns;
        this.conversations = conversations;
        this.confirmations = confirmations;
        this.items = items;
        this.events = events;
        this.clock = clock;
    }

    /** For a client to show when the owner comes back. Asking changes nothing. */
    public Uni<Standing> of(Agent agent, String channel) {
        return lastMessage(agent, false).chain(last -> standing(agent, channel, last));
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        boolean director = caller.kind() == AgentKind.DIRECTOR;
        if (!director && caller.kind() != AgentKind.SUBCONSCIOUS) {
            return Uni.createFrom().item(List.of());
        }
        boolean answering = director && !caller.ownerSaid().isEmpty();
        return lastMessage(caller.agent(), answering).map(last -> {
            Posture posture = Posture.at(clock.instant(), last.orElse(null));
            String manner =
                    answering ? posture.manner() : posture.absent() ? "The owner is away." : "The owner is near.";
            return List.of(new Section("posture", 10, posture.label() + ": " + manner));
        });
    }

    /** After an absence the turn opens with a notice, which the owner and the director both read. */
    @Override
    public Uni<Void> before(Turn turn, Caller caller) {
        if (!turn.byOwner()) {
            return Uni.createFrom().voidItem();
        }
        return lastMessage(caller.agent(), true)
                .chain(last -> standing(caller.agent(), turn.channel(), last))
                .chain(standing ->
                        standing.news().isEmpty() ? Uni.createFrom().voidItem() : open(turn, standing.news()));
    }

    private Uni<Void> open(Turn turn, List<String> news) {
        String text = "While you were away:\n- " + String.join("\n- ", news);
        return conversations
                .append(turn.conversation(), new Remark.Notice("absence", text))
                .chain(() -> events.publish(Happening.of("inner.absence", Importance.ROUTINE, "The owner is back.")
                        .about(turn.conversation())
                        .in(turn.channel())
                        .by(turn.agent())));
    }

    /** @param answering the newest message is the one at hand, and what counts is the time before it */
    private Uni<Optional<Instant>> lastMessage(Agent agent, boolean answering) {
        return turns.byOwner(agent.id(), 2)
                .map(last ->
                        last.stream().skip(answering ? 1 : 0).map(Turn::began).findFirst());
    }

    private Uni<Standing> standing(Agent agent, String channel, Optional<Instant> last) {
        Posture posture = Posture.at(clock.instant(), last.orElse(null));
        return last.isPresent() && posture.absent()
                ? absence(agent, channel, last.get()).map(absence -> new Standing(posture, last.get(), absence.lines()))
                : Uni.createFrom().item(new Standing(posture, last.orElse(null), List.of()));
    }

    private Uni<Absence> absence(Agent agent, String channel, Instant since) {
        Uni<List<Happening>> missed = events.beyondRoutineSince(since, MOST_EVENTS)
                .map(logged -> logged.stream()
                        .map(LoggedEvent::what)
                        .filter(what -> what.channel() == null || what.channel().equals(channel))
                        .filter(what -> what.agent() == null || what.agent().equals(agent.id()))
                        .toList());
        Uni<Long> asked = confirmations
                .waiting()
                .map(waiting -> waiting.stream()
                        .filter(each -> each.caller().agent().id().equals(agent.id()))
                        .count());
        Uni<Integer> held =
                Workers.blocking(() -> new Holds(agents.memory(agent)).all().size());
        return Uni.combine()
                .all()
                .unis(missed, items.datesInReview(channel).map(List::size), asked, held)
                .with(Absence::new);
    }
}
