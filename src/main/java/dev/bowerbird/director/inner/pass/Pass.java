package dev.bowerbird.director.inner.pass;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.inner.guard.Guard;
import dev.bowerbird.director.inner.inbox.Inbox;
import dev.bowerbird.director.inner.progress.ProgressStore;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.Toolbox;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The subconscious's pass over each turn, in the order of the turns. */
@Singleton
public class Pass {
    private static final int PAGE = 20;
    private static final int MOST_RETOLD_TOKENS = 6000;

    /** A promise that is older may have been overtaken by events. */
    private static final Duration FRESH_FOR = Duration.ofHours(1);

    private record Sitting(Exchange exchange, Caller caller, boolean mayAct, int retoldTokens) {}

    private final Exchanges exchanges;
    private final ProgressStore progress;
    private final ToolLoop loop;
    private final Toolbox toolbox;
    private final Inbox inbox;
    private final Guard guard;
    private final Deeds deeds;
    private final Conversations conversations;
    private final Leases leases;
    private final KillSwitch killSwitch;
    private final EventLog events;
    private final Clock clock;

    Pass(
            Exchanges exchanges,
            ProgressStore progress,
            ToolLoop loop,
            Toolbox toolbox,
            Inbox inbox,
            Guard guard,
            Deeds deeds,
            Conversations conversations,
            Leases leases,
            KillSwitch killSwitch,
            EventLog events,
            Clock clock) {
        this.exchanges = exchanges;
        this.progress = progress;
        this.loop = loop;
        this.toolbox = toolbox;
        this.inbox = inbox;
        this.guard = guard;
        this.deeds = deeds;
        this.conversations = conversations;
        this.leases = leases;
        this.killSwitch = killSwitch;
        this.events = events;
        this.clock = clock;
    }

    /** Every turn that is over and has had none. The kill switch fails it, and the turn at hand keeps its place. */
    public Uni<Void> catchUp(Agent agent) {
        return progress.of(agent)
                .chain(seen -> exchanges.endedAfter(agent, seen.passedTurn(), 1))
                .chain(due -> due.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : leases.holding("subconscious/" + agent.id(), () -> {}, _ -> pages(agent)));
    }

    private Uni<Void> pages(Agent agent) {
        return progress.of(agent)
                .chain(seen -> exchanges
                        .endedAfter(agent, seen.passedTurn(), PAGE)
                        .chain(due -> Joins.inTurn(
                                        due,
                                        turn -> over(agent, turn, turn.number() > seen.actedTurn())
                                                .chain(() -> progress.passed(agent, turn.number())))
                                .chain(() ->
                                        due.size() < PAGE ? Uni.createFrom().voidItem() : pages(agent))));
    }

    private Uni<Void> over(Agent agent, Turn turn, boolean firstTry) {
        if (turn.state() == Turn.State.STOPPED) {
            return Uni.createFrom().voidItem();
        }
        return exchanges.of(turn).chain(exchange -> {
            var caller = new Caller(
                    agent, AgentKind.SUBCONSCIOUS, turn.channel(), turn.conversation(), exchange.ownerSaid(), null);
            return loop.models(caller, accountOf(turn))
                    .chain(models -> !models.bound(Role.SUBCONSCIOUS) || models.thrifty()
                            ? Uni.createFrom().voidItem()
                            : sit(exchange, caller, models, firstTry));
        });
    }

    private Uni<Void> sit(Exchange exchange, Caller caller, Models models, boolean firstTry) {
        Turn turn = exchange.turn();
        boolean fresh = firstTry
                && turn.state() == Turn.State.FINISHED
                && clock.instant().isBefore(turn.began().plus(FRESH_FOR));
        return killSwitch
                .check(Family.DIRECTOR)
                .chain(() -> progress.acting(caller.agent(), turn.number()))
                .chain(() -> exchanges.isLatest(turn))
                .chain(latest -> models.contextTokens(Role.SUBCONSCIOUS)
                        .map(limit -> new Sitting(
                                exchange, caller, fresh && latest, Math.min(limit / 8, MOST_RETOLD_TOKENS))))
                .chain(sitting -> perform(sitting, List.of(Duty.values())))
                .chain(ending -> events.publish(
                        ending.about(turn.conversation()).in(turn.channel()).by(turn.agent())));
    }

    /** A model that fails ends the pass, or one outage would cost four requests. Reflection reads the turn all the same. */
    private Uni<Happening> perform(Sitting sitting, List<Duty> left) {
        long number = sitting.exchange().turn().number();
        if (left.isEmpty()) {
            return Uni.createFrom()
                    .item(Happening.of(
                            "inner.passed",
                            Importance.ROUTINE,
                            "The subconscious went over turn %d.".formatted(number)));
        }
        Duty duty = left.getFirst();
        Errand errand = errand(sitting, duty);
        return loop.run(errand)
                .call(() -> Deeds.in(errand).chain(done -> report(sitting, duty, done)))
                .chain(ending -> ending instanceof Ending.Stopped(String reason)
                        ? killSwitch
                                .check(Family.DIRECTOR)
                                .replaceWith(Happening.of(
                                        "inner.stopped",
                                        Importance.NOTABLE,
                                        "The pass over turn %d stopped at \"%s\". %s"
                                                .formatted(number, duty.label(), reason)))
                        : perform(sitting, left.subList(1, left.size())));
    }

    private Errand errand(Sitting sitting, Duty duty) {
        Exchange exchange = sitting.exchange();
        List<Tool> tools = Stream.concat(toolbox.of(AgentKind.SUBCONSCIOUS).stream(), Stream.of(inbox.surfacing()))
                .filter(duty::needs)
                .collect(Collectors.toCollection(ArrayList::new));
        if (duty == Duty.COMPLETE && sitting.mayAct()) {
            tools.addAll(BorrowedTools.of(toolbox.of(AgentKind.DIRECTOR), exchange.toolsUsed()));
        }
        Remark[] opening = Stream.<Remark>concat(
                        exchange.retold(sitting.retoldTokens(), duty.readsData()).stream(), Stream.of(duty.task()))
                .toArray(Remark[]::new);
        return new Errand(
                sitting.caller(),
                accountOf(exchange.turn()),
                duty.instructions(),
                tools,
                duty.rounds(),
                Transcript.passing(opening));
    }

    /** What a duty wrote is checked before the next one reads it. */
    private Uni<Void> report(Sitting sitting, Duty duty, List<Remark.Used> done) {
        if (done.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        Caller caller = sitting.caller();
        Turn turn = sitting.exchange().turn();
        List<Remark.Used> inTheStudio = done.stream()
                .filter(used -> duty == Duty.COMPLETE && !used.call().tool().equals("ledger"))
                .toList();
        Uni<?> told = inTheStudio.isEmpty()
                ? Uni.createFrom().voidItem()
                : deeds.journal(caller, turn, inTheStudio)
                        .chain(text ->
                                conversations.append(turn.conversation(), new Remark.Notice("subconscious", text)));
        return told.chain(() -> deeds.publish(caller, duty.label(), done))
                .chain(() -> guard.check(caller.agent()))
                .chain(guarded -> inbox.announce(caller.agent(), guarded));
    }

    private static String accountOf(Turn turn) {
        return "subconscious/" + turn.id();
    }
}
