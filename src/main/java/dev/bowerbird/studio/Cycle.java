package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.release.OutFolder;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.studio.StageTimes.Ending;
import dev.bowerbird.studio.StageTimes.Stage;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass of the studio: fill the day's empty slots, write what is unwritten or tweaked, render, and publish. */
@Singleton
public class Cycle {
    private final Days days;
    private final Leases leases;
    private final RunStore runs;
    private final ItemStore items;
    private final Upkeep upkeep;
    private final DayPlanner planner;
    private final WritersRoom room;
    private final Likenesses likenesses;
    private final RenderLine renders;
    private final Dispatch dispatch;
    private final Ledger ledger;
    private final OutFolder out;
    private final Clock clock;
    private final StageTimes times;

    Cycle(
            Days days,
            Leases leases,
            RunStore runs,
            ItemStore items,
            Upkeep upkeep,
            DayPlanner planner,
            WritersRoom room,
            Likenesses likenesses,
            RenderLine renders,
            Dispatch dispatch,
            Ledger ledger,
            OutFolder out,
            StageTimes times,
            Clock clock) {
        this.days = days;
        this.leases = leases;
        this.runs = runs;
        this.items = items;
        this.upkeep = upkeep;
        this.planner = planner;
        this.room = room;
        this.likenesses = likenesses;
        this.renders = renders;
        this.dispatch = dispatch;
        this.ledger = ledger;
        this.out = out;
        this.clock = clock;
        this.times = times;
    }

    /** Runs to the end, after any other run of the channel. Safe to repeat: a filled slot is never filled again. */
    public Uni<RunReport> run(RunRequest request, RunObserver observer) {
        return record(request).chain(run -> perform(run, observer)).chain(run -> report(run, null));
    }

    /** The stored reports of the runs for a date, oldest first. */
    public Uni<List<RunReport>> reports(Channel channel, LocalDate date) {
        return runs.of(channel.id(), date).chain(found -> Joins.inTurn(found, run -> report(run, null)));
    }

    Uni<Run> record(RunRequest request) {
        return runs.insert(Run.requested(request, clock.instant()));
    }

    Uni<Run> perform(Run requested, RunObserver observer) {
        return leases.holding(
                requested.request().channel(),
                observer::waiting,
                lease -> runs.find(requested.id())
                        .map(Optional::orElseThrow)
                        // Another process may have finished this very run while this one waited.
                        .chain(run -> run.over() ? Uni.createFrom().item(run) : pass(run, lease, observer)));
    }

    Uni<RunReport> report(Run run, RunReport.@Nullable Rendering rendering) {
        return itemsOfTheDay(run.request())
                .map(today -> RunReport.of(
                        run,
                        today.stream().map(item -> ItemSummary.of(item, out)).toList(),
                        rendering));
    }

    private Uni<Run> pass(Run requested, Lease lease, RunObserver observer) {
        return days.open(requested)
                .chain(day -> items.takeOver(lease)
                        .chain(() -> runs.update(requested.running(), lease))
                        .chain(run -> create(run, day, lease, observer))
                        .onFailure(HaltedException.class)
                        .recoverWithUni(halt -> stored(requested).map(run -> run.stopped(Failures.describe(halt))))
                        .call(() -> restoreFiles(day.request()))
                        .chain(run -> times.time(Stage.PUBLISH, dispatch.perform(run, day))))
                .chain(run -> runs.update(run.finished(), lease))
                .invoke(run -> times.ended(run.state() == Run.State.FINISHED ? Ending.FINISHED : Ending.FAILED))
                .onFailure()
                .call(failure -> cutShort(requested, failure, lease));
    }

    /** After an outage the run is not over, so a server takes it up again. */
    private Uni<Run> cutShort(Run requested, Throwable failure, Lease lease) {
        boolean outage = Outage.caused(failure);
        String why = Failures.describe(failure);
        times.ended(outage ? Ending.POSTPONED : Ending.FAILED);
        return stored(requested)
                .chain(run -> runs.update(outage ? run.postponed(why) : run.failed(why), lease))
                .onFailure()
                .recoverWithItem(requested);
    }

    private Uni<Run> create(Run running, Day day, Lease lease, RunObserver observer) {
        return day.mayCreate()
                .get()
                .invoke(() -> observer.planning(day.providers().describe()))
                .chain(() -> times.time(Stage.UPKEEP, upkeep.perform(day, lease)))
                .chain(notes -> times.time(Stage.PLAN, fillSlots(day, lease))
                        .map(plan -> running.planned(plan).noting(notes)))
                .chain(run -> runs.update(run, lease))
                .chain(run -> times.time(Stage.WRITE, write(day, lease, observer))
                        .chain(onScripts -> runs.update(run.spending(onScripts), lease)
                                .chain(written -> render(day, lease, observer)
                                        .chain(onMedia ->
                                                runs.update(written.spending(onScripts.plus(onMedia)), lease)))));
    }

    private Uni<DayPlan> fillSlots(Day day, Lease lease) {
        return history(day)
                .chain(history -> planner.plan(day, history))
                .call(() -> leases.confirm(lease))
                .call(plan -> Joins.all(plan.items().stream()
                        .map(item -> items.insert(item, lease))
                        .toList()));
    }

    /** Gives what this cycle has spent: on its ideas, and on its items beyond what they had cost before. */
    private Uni<Spend> write(Day day, Lease lease, RunObserver observer) {
        return unfinished(day, Item::awaitsWriting).chain(unwritten -> {
            List<String> accounts = Stream.concat(
                            Stream.of(day.cycle()), unwritten.stream().map(Item::id))
                    .toList();
            Spend before = unwritten.stream().map(item -> item.work().spend()).reduce(Spend.NOTHING, Spend::plus);
            return history(day)
                    .chain(history ->
                            room.write(unwritten, day, RecentScripts.of(history, likenesses.of(day)), lease, observer))
                    .chain(() -> ledger.spentBy(accounts))
                    .map(total -> total.minus(before));
        });
    }

    /** Gives what the items' media cost. */
    private Uni<Spend> render(Day day, Lease lease, RunObserver observer) {
        return unfinished(day, item -> !item.awaitsWriting() && !day.request().scriptsOnly())
                .chain(written -> renders.render(written, day, lease, observer));
    }

    /** Puts back any of the day's videos that were deleted from the out folder, so that the report's paths hold. */
    private Uni<Void> restoreFiles(RunRequest request) {
        return itemsOfTheDay(request)
                .call(today -> Workers.blocking(() -> {
                    for (Item item : today) {
                        out.export(item);
                    }
                    return today;
                }))
                .replaceWithVoid();
    }

    /** Earlier days' leftovers too, since nobody runs a past date again, and the owner's changes of any date. */
    private Uni<List<Item>> unfinished(Day day, Predicate<Item> wanted) {
        return items.withDisposition(day.channel().id(), Disposition.PRODUCING, Disposition.PRODUCTION_FAILED)
                .map(all -> all.stream()
                        .filter(item -> item.revision() > 1
                                || item.dub().isPresent()
                                || !item.slot().date().isAfter(day.date()))
                        .filter(wanted)
                        .toList());
    }

    private Uni<Run> stored(Run run) {
        return runs.find(run.id()).map(found -> found.orElse(run));
    }

    private Uni<ChannelHistory> history(Day day) {
        return ChannelHistory.load(items, day.channel().id(), day.date());
    }

    private Uni<List<Item>> itemsOfTheDay(RunRequest request) {
        return items.between(request.channel(), request.date(), request.date());
    }
}
