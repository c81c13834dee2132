package dev.bowerbird.web.director.chat;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.LoggedEvent;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.chat.Chat;
import dev.bowerbird.director.chat.Exchange;
import dev.bowerbird.director.chat.InnerEvents;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.inbox.InboxItem;
import dev.bowerbird.director.inner.presence.Presence;
import dev.bowerbird.director.tools.ConfirmationStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the chat page shows. */
@Singleton
class ChatViews {
    private static final int MESSAGES = 50;
    private static final int EVENTS_SEARCHED = 400;
    private static final int EVENTS = 8;
    private static final int COMMITS = 5;

    private final Chat chat;
    private final Agents agents;
    private final Conversations conversations;
    private final ConfirmationStore confirmations;
    private final EventLog events;
    private final Presence presence;
    private final Inbox inbox;

    ChatViews(
            Chat chat,
            Agents agents,
            Conversations conversations,
            ConfirmationStore confirmations,
            EventLog events,
            Presence presence,
            Inbox inbox) {
        this.chat = chat;
        this.agents = agents;
        this.conversations = conversations;
        this.confirmations = confirmations;
        this.events = events;
        this.presence = presence;
        this.inbox = inbox;
    }

    /** A conversation brings its own agent and channel. With none named, it is the one that was used last. */
    Uni<ChatPlace> place(@Nullable String agent, String channel, @Nullable String conversation) {
        if (conversation != null && !conversation.equals(ChatPlace.NEW)) {
            return conversations
                    .get(conversation)
                    .chain(found -> agents.find(found.agent()).map(its -> new ChatPlace(its, found.channel(), found)));
        }
        return agents.find(agent == null || agent.isBlank() ? null : agent)
                .chain(found -> conversation != null
                        ? Uni.createFrom().item(new ChatPlace(found, channel, null))
                        : chat.conversations(found, channel)
                                .map(all -> new ChatPlace(found, channel, all.isEmpty() ? null : all.getFirst())));
    }

    Uni<ChatThread> before(ChatPlace place, long number) {
        return conversations.before(place.id(), number, MESSAGES).chain(found -> thread(place, found, List.of()));
    }

    /** @param open the confirmations that the page shows without an outcome */
    Uni<ChatThread> after(ChatPlace place, long number, List<String> open) {
        return conversations.after(place.id(), number, MESSAGES).chain(found -> thread(place, found, open));
    }

    Uni<Long> lastEvent() {
        return events.lastId();
    }

    Uni<ChatPanel> panel(ChatPlace place, long lastEvent) {
        Agent agent = place.agent();
        return Uni.combine()
                .all()
                .unis(
                        chat.conversations(agent, place.channel()),
                        Workers.blocking(agents::all),
                        innerEvents(agent, lastEvent),
                        Workers.blocking(() -> agents.memory(agent).history("", 0, COMMITS)),
                        presence.of(agent, place.channel()),
                        undelivered(agent))
                .with((held, all, inner, commits, standing, items) ->
                        new ChatPanel(lastEvent, held, all, inner, commits, standing, items));
    }

    private Uni<List<InboxItem>> undelivered(Agent agent) {
        return inbox.of(agent)
                .map(items -> items.stream()
                        .filter(item -> item.state() != InboxItem.InboxState.DELIVERED)
                        .toList());
    }

    private Uni<List<LoggedEvent>> innerEvents(Agent agent, long last) {
        return events.after(last - EVENTS_SEARCHED, EVENTS_SEARCHED)
                .map(found -> found.reversed().stream()
                        .filter(event -> InnerEvents.concern(agent, event.what()))
                        .limit(EVENTS)
                        .toList());
    }

    private Uni<ChatThread> thread(ChatPlace place, List<Message> messages, List<String> open) {
        List<String> inThread = Exchange.confirmationsIn(messages);
        return cards(Stream.concat(inThread.stream(), open.stream()).distinct().toList())
                .map(cards -> new ChatThread(
                        messages.stream()
                                .map(message -> ChatEntry.of(message, place.agent(), cards))
                                .toList(),
                        cards.entrySet().stream()
                                .filter(card -> !inThread.contains(card.getKey()))
                                .map(Map.Entry::getValue)
                                .toList()));
    }

    /** Of those that are named and of all that wait, by id. */
    private Uni<Map<String, CallCard>> cards(List<String> named) {
        return Joins.inTurn(
                        named,
                        id -> confirmations
                                .get(id)
                                .map(List::of)
                                .onFailure(MissingException.class)
                                .recoverWithItem(List.of()))
                .chain(found -> confirmations.waiting().map(waiting -> {
                    Map<String, CallCard> cards = new LinkedHashMap<>();
                    Stream.concat(found.stream().flatMap(List::stream), waiting.stream())
                            .forEach(one -> cards.put(one.id(), CallCard.of(one)));
                    return cards;
                }));
    }
}
