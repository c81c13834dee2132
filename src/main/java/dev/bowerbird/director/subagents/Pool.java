package dev.bowerbird.director.subagents;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.storage.Storage;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Background;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.TurnHook;
import dev.bowerbird.studio.driver.Chores;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;

/**
 * Works the queue off in a fixed number of slots. Each slot is a lease, so the number holds for all processes together,
 * a shutdown cancels the work, and whoever gets a slot knows that what was running in it has been abandoned.
 */
@Singleton
class Pool implements TurnHook {
    private static final Logger LOG = Logger.getLogger(Pool.class);

    private final SubagentStore store;
    private final SubagentRunner runner;
    private final Reporter reporter;
    private final Leases leases;
    private final KillSwitch killSwitch;
    private final Background background;
    private final Storage storage;
    private final Settings settings;
    private final Set<Integer> staffed = ConcurrentHashMap.newKeySet();
    private final Chores chores = new Chores(LOG, "The pool of subagents");

    Pool(
            SubagentStore store,
            SubagentRunner runner,
            Reporter reporter,
            Leases leases,
            KillSwitch killSwitch,
            Background background,
            Storage storage,
            Settings settings) {
        this.store = store;
        this.runner = runner;
        this.reporter = reporter;
        this.leases = leases;
        this.killSwitch = killSwitch;
        this.background = background;
        this.storage = storage;
        this.settings = settings;
    }

    @Scheduled(
            identity = "subagents",
            every = "10s",
            delayed = "3s",
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> tick() {
        return storage.usable()
                ? chores.alone("take up its work", this::wake)
                : Uni.createFrom().voidItem();
    }

    /** A chat in the terminal has no tick. */
    @Override
    public Uni<Void> after(Turn turn, Caller caller) {
        return wake();
    }

    /** Sets going whatever can be done, and does not wait for it. Safe to repeat. */
    Uni<Void> wake() {
        return store.unreported()
                .chain(all -> all.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : killSwitch
                                .find(Family.DIRECTOR)
                                .call(halt -> halt.isPresent()
                                        ? Joins.inTurn(
                                                all,
                                                each -> runner.cancel(
                                                        each.id(), halt.get().sentence()))
                                        : SubagentLimits.read(settings)
                                                .chain(limits -> Joins.inTurn(wanted(all, limits), this::staff)))
                                .chain(reporter::reportEnded));
    }

    static String leaseOf(int slot) {
        return "subagents/slot-" + slot;
    }

    private static List<Integer> wanted(List<Subagent> all, SubagentLimits limits) {
        int forQueued = all.stream().anyMatch(Subagent::awaitsASlot) ? limits.atOnce() : 0;
        return IntStream.concat(
                        all.stream().filter(Subagent::running).mapToInt(Subagent::slot), IntStream.range(0, forQueued))
                .distinct()
                .boxed()
                .toList();
    }

    private Uni<Boolean> staff(int slot) {
        return leases.taken(leaseOf(slot)).invoke(taken -> {
            if (!taken && staffed.add(slot)) {
                background.start(
                        "A subagent",
                        () -> leases.holding(
                                        leaseOf(slot),
                                        () -> {},
                                        _ -> recover(slot).chain(() -> runNext(slot)))
                                .eventually(() -> {
                                    staffed.remove(slot);
                                })
                                .chain(this::wake));
            }
        });
    }

    private Uni<?> recover(int slot) {
        return store.unreported()
                .chain(all -> Joins.inTurn(
                        all.stream()
                                .filter(each -> each.running() && each.slot() == slot)
                                // Children first, as another slot may take the parent up at once.
                                .sorted(Comparator.comparingInt(
                                        each -> -each.assignment().depth()))
                                .toList(),
                        each -> store.change(each.id(), Subagent::abandoned)
                                .chain(changed ->
                                        changed.filter(now -> !now.state().open())
                                                        .isPresent()
                                                ? runner.cancel(each.id(), "Its parent has ended.")
                                                : Uni.createFrom().voidItem())));
    }

    /** Of two slots that reach for the same one, the loser comes back for the next. */
    private Uni<?> runNext(int slot) {
        return SubagentLimits.read(settings)
                .chain(limits -> store.unreported().call(all -> {
                    Optional<Subagent> next =
                            all.stream().filter(Subagent::awaitsASlot).findFirst();
                    return next.isPresent() && slot < limits.atOnce()
                            ? runner.run(next.get().id(), slot, limits)
                            : Uni.createFrom().voidItem();
                }));
    }
}
