package dev.bowerbird.director.inner.reading;

import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.inner.guard.Guard;
import dev.bowerbird.director.inner.pass.TurnJournal;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Readies the journal for reflection and the archivist: the last turns are in it, and the guard has seen all of it. */
@Singleton
public class JournalReader {
    private final Agents agents;
    private final TurnJournal turns;
    private final Guard guard;

    JournalReader(Agents agents, TurnJournal turns, Guard guard) {
        this.agents = agents;
        this.turns = turns;
        this.guard = guard;
    }

    public Uni<Bookmarks.Unread> unread(Agent agent, Bookmarks reader) {
        return turns.writeAll(agent)
                .chain(() -> guard.check(agent))
                .chain(guarded -> Workers.blocking(() -> reader.unread(agents.memory(agent), guarded)));
    }
}
