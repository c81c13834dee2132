package dev.bowerbird.director.inner.pass;

import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.turns.Turn;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what the subconscious changed in one tool loop. */
@Singleton
public class Deeds {
    private final Agents agents;
    private final EventLog events;
    private final Clock clock;

    Deeds(Agents agents, EventLog events, Clock clock) {
        this.agents = agents;
        this.events = events;
        this.clock = clock;
    }

    /** The calls that changed something, or wait for the owner. */
    public static Uni<List<Remark.Used>> in(Errand errand) {
        Set<String> changing = errand.tools().stream()
                .filter(tool -> !tool.reads())
                .map(Tool::name)
                .collect(Collectors.toSet());
        return errand.transcript()
                .context()
                .map(remarks -> remarks.stream()
                        .flatMap(remark -> remark instanceof Remark.Used used ? Stream.of(used) : Stream.empty())
                        .filter(used -> changing.contains(used.call().tool())
                                && used.result().state() != ToolResult.State.FAILED)
                        .toList());
    }

    static String inWords(List<Remark.Used> deeds) {
        return deeds.stream()
                .map(used -> "%s, %s: %s"
                        .formatted(
                                used.call().tool(),
                                used.result().state().label(),
                                used.result().summary()))
                .collect(Collectors.joining("\n"));
    }

    /** What it wrote into memory is in the detail alone, since the guard may yet hold it back. */
    public Uni<Void> publish(Caller caller, String duty, List<Remark.Used> deeds) {
        if (deeds.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        String tools = deeds.stream().map(used -> used.call().tool()).distinct().collect(Collectors.joining(", "));
        return events.publish(Happening.of(
                        "inner." + duty, Importance.NOTABLE, "The subconscious used %s (%s).".formatted(tools, duty))
                .about(caller.conversation())
                .in(caller.channel())
                .by(caller.agent().id())
                .detailed(inWords(deeds)));
    }

    /** For what it did in the studio, of which memory would have no other trace. */
    Uni<String> journal(Caller caller, Turn turn, List<Remark.Used> deeds) {
        String text = "To keep a promise of turn %d, the subconscious used %s".formatted(turn.number(), inWords(deeds));
        var entry = new JournalEntry(clock.instant(), "promise/" + turn.id(), "promise", "Kept a promise", text);
        return Workers.blocking(() -> {
            entry.addTo(agents.memory(caller.agent()), Author.STUDIO);
            return text;
        });
    }
}
