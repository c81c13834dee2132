package dev.bowerbird.director.inner;

import dev.bowerbird.core.Workers;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.agents.Background;
import dev.bowerbird.director.inner.archive.Archivist;
import dev.bowerbird.director.inner.guard.Guard;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.pass.Pass;
import dev.bowerbird.director.inner.pass.TurnJournal;
import dev.bowerbird.director.inner.reflection.Reflection;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnHook;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Sets the parts of an agent's inner life going: after each turn, and every minute for what a restart has left. */
@Singleton
class InnerLife implements TurnHook {
    private static final Logger LOG = Logger.getLogger(InnerLife.class);

    private final Agents agents;
    private final Pass pass;
    private final TurnJournal journal;
    private final Guard guard;
    private final Inbox inbox;
    private final Reflection reflection;
    private final Archivist archivist;
    private final Background background;
    private final Storage storage;
    private final KillSwitch killSwitch;
    private final Chores chores = new Chores(LOG, "The director's inner life");

    /** The agents that are awake in this process, and whether each was woken again meanwhile. */
    private final Map<String, Boolean> awake = new ConcurrentHashMap<>();

    InnerLife(
            Agents agents,
            Pass pass,
            TurnJournal journal,
            Guard guard,
            Inbox inbox,
            Reflection reflection,
            Archivist archivist,
            Background background,
            Storage storage,
            KillSwitch killSwitch) {
        this.agents = agents;
        this.pass = pass;
        this.journal = journal;
        this.guard = guard;
        this.inbox = inbox;
        this.reflection = reflection;
        this.archivist = archivist;
        this.background = background;
        this.storage = storage;
        this.killSwitch = killSwitch;
    }

    /** What the turn wrote is checked at once, even while an earlier pass or a reflection is under way. */
    @Override
    public Uni<Void> after(Turn turn, Caller caller) {
        return chores.alone("check memory", () -> guard.check(caller.agent())).chain(() -> wake(caller.agent()));
    }

    /** Never fails, and waits for no model. */
    @Scheduled(
            identity = "inner-life",
            every = "1m",
            delayed = "20s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> tick() {
        if (!storage.usable()) {
            return Uni.createFrom().voidItem();
        }
        return chores.alone(
                "list the agents",
                () -> Workers.blocking(agents::all)
                        .invoke(all -> all.forEach(agent -> background.start("The inner life", () -> wake(agent)))));
    }

    /** Returns at once if the agent is awake, which then goes round once more. */
    Uni<Void> wake(Agent agent) {
        return Uni.createFrom()
                .deferred(() -> awake.merge(agent.id(), false, (_, _) -> true)
                        ? Uni.createFrom().voidItem()
                        : Multi.createBy()
                                .repeating()
                                .uni(() -> round(agent).replaceWith(agent.id()))
                                .whilst(id ->
                                        awake.computeIfPresent(id, (_, again) -> again ? Boolean.FALSE : null) != null)
                                .onItem()
                                .ignoreAsUni());
    }

    /** The guard's rules cost nothing, so they hold while the kill switch is on. */
    private Uni<Void> round(Agent agent) {
        return unlessHalted("go over the turns of " + agent.name(), () -> pass.catchUp(agent))
                .chain(() -> unlessHalted("journal the turns of " + agent.name(), () -> journal.writeIfDue(agent)))
                .chain(() -> chores.alone(
                        "check the memory of " + agent.name(),
                        () -> guard.check(agent).chain(guarded -> inbox.announce(agent, guarded))))
                .chain(() -> unlessHalted("reflect for " + agent.name(), () -> reflection.runIfDue(agent)))
                .chain(() -> unlessHalted("archive for " + agent.name(), () -> archivist.runIfDue(agent)));
    }

    private Uni<Void> unlessHalted(String task, Supplier<Uni<Void>> work) {
        return chores.alone(
                task,
                () -> killSwitch
                        .check(Family.DIRECTOR)
                        .chain(work::get)
                        .onFailure(HaltedException.class)
                        .recoverWithNull());
    }
}
