package dev.bowerbird.director.intake;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Packing;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jboss.logging.Logger;

/** Keeps memories current with no model: the journal's intake, edits by hand, and pushes. A server's tick and each command run it. */
@Singleton
public class MemoryUpkeep {

    private static final Logger LOG = Logger.getLogger(MemoryUpkeep.class);

    private final JournalIntake intake;
    private final Agents agents;
    private final Storage storage;
    private final KillSwitch killSwitch;
    private final EventLog events;
    private final Clock clock;
    private final Chores chores = new Chores(LOG, "The director");

    MemoryUpkeep(
            JournalIntake intake, Agents agents, Storage storage, KillSwitch killSwitch, EventLog events, Clock clock) {
        this.intake = intake;
        this.agents = agents;
        this.storage = storage;
        this.killSwitch = killSwitch;
        this.events = events;
        this.clock = clock;
    }

    /** Never fails: what is left undone is found again the next time. */
    @Scheduled(
            identity = "memory",
            every = "15s",
            delayed = "10s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    public Uni<Void> run() {
        return !storage.usable()
                ? Uni.createFrom().voidItem()
                : chores.alone(
                        "look after its memory",
                        () -> killSwitch
                                .find(Family.DIRECTOR)
                                .chain(halt ->
                                        halt.isPresent() ? Uni.createFrom().voidItem() : work()));
    }

    private Uni<Void> work() {
        return intake.catchUp()
                .chain(() -> Workers.blocking(agents::all))
                .chain(all -> Joins.inTurn(
                        all, agent -> chores.alone("keep the memory of " + agent.name(), () -> keep(agent))))
                .replaceWithVoid();
    }

    private Uni<?> keep(Agent agent) {
        return Workers.blocking(() -> {
                    agents.memory(agent).takeHandEdits(false);
                    Packing.ifDue(agents.memory(agent));
                    return agent.autoPush() && agents.remote(agent).status().pushDue(clock.instant());
                })
                .call(due -> due ? push(agent) : Uni.createFrom().voidItem());
    }

    private Uni<?> push(Agent agent) {
        return Workers.blocking(() -> agents.remote(agent).push())
                .call(done -> done.conflicts().isEmpty()
                        ? Uni.createFrom().voidItem()
                        : tell("memory.conflict", done.inWords(), agent))
                .onFailure()
                .call(failure -> tell("memory.push-failed", Failures.describe(failure), agent));
    }

    private Uni<Void> tell(String kind, String words, Agent agent) {
        return events.publish(Happening.of(kind, Importance.NOTABLE, words).by(agent.id()));
    }
}
