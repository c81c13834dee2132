package dev.bowerbird.director.inner.inbox;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.loop.Briefing;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnHook;
import dev.bowerbird.web.page.Section;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shows the director what waits in its inbox. An item is delivered once a model has answered a prompt that held it whole. */
@Singleton
class Delivery implements Briefing, TurnHook {
    private static final String SECTION = "notes from your subconscious";
    private static final int MOST_SHOWN = 5;
    private static final int LONGEST = 300;
    private static final Pattern WHOLE_LINE = Pattern.compile("(?m)^- .* \\[([^\\[\\]]+)]$");

    private final Agents agents;
    private final EventLog events;

    /** By conversation, until its turn ends. A restart forgets them, and they are shown again. */
    private final Map<String, Set<String>> seen = new ConcurrentHashMap<>();

    Delivery(Agents agents, EventLog events) {
        this.agents = agents;
        this.events = events;
    }

    @Override
    public Uni<List<Section>> brief(Caller caller) {
        if (caller.kind() != AgentKind.DIRECTOR) {
            return Uni.createFrom().item(List.of());
        }
        return Workers.blocking(() -> List.of(new Section(
                SECTION,
                10,
                Inbox.ready(agents.memory(caller.agent())).stream()
                        .limit(MOST_SHOWN)
                        .map(item -> line(item, caller.channel()))
                        .collect(Collectors.joining("\n")))));
    }

    @Override
    public void shown(Caller caller, String section, String text) {
        if (section.equals(SECTION) && caller.conversation() != null) {
            seen.computeIfAbsent(caller.conversation(), _ -> ConcurrentHashMap.newKeySet())
                    .addAll(WHOLE_LINE
                            .matcher(text)
                            .results()
                            .map(line -> line.group(1))
                            .toList());
        }
    }

    @Override
    public Uni<Void> after(Turn turn, Caller caller) {
        Set<String> ids = seen.remove(turn.conversation());
        if (ids == null || ids.isEmpty() || turn.state() == Turn.State.STOPPED) {
            return Uni.createFrom().voidItem();
        }
        String summary = "Turn %d saw %d of the subconscious's notes.".formatted(turn.number(), ids.size());
        return Workers.blocking(() -> Inbox.deliver(agents.memory(caller.agent()), ids))
                .chain(() -> events.publish(Happening.of("inner.delivered", Importance.ROUTINE, summary)
                        .about(turn.conversation())
                        .by(turn.agent())));
    }

    /** The id comes last, so a line that was cut has none. */
    private static String line(InboxItem item, String channel) {
        String where = item.channel().isEmpty() || item.channel().equals(channel) ? "" : "On " + item.channel() + ": ";
        String text = (where + item.text()).replaceAll("[\\s\\v\\p{Cc}]+", " ");
        return "- %s [%s]".formatted(Excerpts.head(text, LONGEST), item.id());
    }
}
