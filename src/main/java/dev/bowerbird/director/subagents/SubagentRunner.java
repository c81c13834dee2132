package dev.bowerbird.director.subagents;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.Transcript;
import dev.bowerbird.director.loop.Ending;
import dev.bowerbird.director.loop.Errand;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.Toolbox;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Runs one subagent, with a heartbeat, and stops it when it is cancelled here or in another process. */
@Singleton
class SubagentRunner {
    static final String DELEGATE = "delegate";
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);

    private static final String SUBAGENT = """
            You do one task for the director of a studio that makes short videos. You can look things up, and change \
            nothing. Your last reply is all that the director sees: give your findings briefly, with the ids and figures \
            that they rest on, and say what is unknown.""";

    private static final String THINKER = """
            You think a hard question through for the director of a studio that makes short videos. Look up what you need; \
            you can change nothing. Your last reply is shown to the studio's owner: give the answer first, then the \
            evidence and what speaks against it, in the question's language. Say what is unknown.""";

    private final SubagentStore store;
    private final Agents agents;
    private final Toolbox toolbox;
    private final ToolLoop loop;
    private final KillSwitch killSwitch;
    private final Clock clock;
    private final Map<String, CompletableFuture<Void>> interrupts = new ConcurrentHashMap<>();

    SubagentRunner(
            SubagentStore store, Agents agents, Toolbox toolbox, ToolLoop loop, KillSwitch killSwitch, Clock clock) {
        this.store = store;
        this.agents = agents;
        this.toolbox = toolbox;
        this.loop = loop;
        this.killSwitch = killSwitch;
        this.clock = clock;
    }

    /** For the holder of that slot. It does nothing unless the subagent is queued. Gives it as it then stands. */
    Uni<Subagent> run(String id, int slot, SubagentLimits limits) {
        return store.change(id, queued -> queued.begun(slot, clock.instant()))
                .call(begun -> begun.isPresent()
                        ? untilItEnds(begun.get(), limits)
                        : Uni.createFrom().voidItem())
                .chain(() -> store.get(id));
    }

    /** With all that is open below it. */
    Uni<Void> cancel(String id, String why) {
        return store.tree(id)
                .chain(tree -> Joins.inTurn(
                        tree,
                        each -> store.change(each.id(), open -> open.ended(SubagentState.CANCELLED, why))
                                .invoke(() -> Optional.ofNullable(interrupts.get(each.id()))
                                        .ifPresent(work -> work.complete(null)))))
                .replaceWithVoid();
    }

    private Uni<Void> untilItEnds(Subagent subagent, SubagentLimits limits) {
        CompletableFuture<Void> interrupt = new CompletableFuture<>();
        interrupts.put(subagent.id(), interrupt);
        return Uni.combine()
                .any()
                .of(
                        work(subagent, limits),
                        beatWhileItRuns(subagent.id()),
                        Uni.createFrom().completionStage(interrupt))
                .onTermination()
                .invoke(() -> interrupts.remove(subagent.id(), interrupt))
                .chain(() -> cancel(subagent.id(), "Its parent has ended."));
    }

    private Uni<Void> work(Subagent subagent, SubagentLimits limits) {
        return agents.find(subagent.assignment().agent())
                .chain(agent -> loop.run(errand(subagent, agent, limits)))
                .onFailure(failure -> !Outage.caused(failure) && !(failure instanceof LeaseLostException))
                .recoverWithItem(failure -> new Ending.Stopped(Failures.describe(failure)))
                .call(ending -> ending instanceof Ending.Stopped
                        ? cancelIfHalted(subagent.id())
                        : Uni.createFrom().voidItem())
                .chain(ending -> store.change(subagent.id(), running -> ended(running, ending, limits)))
                .replaceWithVoid();
    }

    private Uni<Void> beatWhileItRuns(String id) {
        return Multi.createFrom()
                .ticks()
                .startingAfter(HEARTBEAT)
                .every(HEARTBEAT)
                .onOverflow()
                .drop()
                .onItem()
                .transformToUniAndConcatenate(_ -> cancelIfHalted(id)
                        .chain(() -> store.change(id, running -> running.beating(clock.instant())))
                        .chain(() -> store.get(id)))
                .filter(stored -> !stored.running())
                .toUni()
                .replaceWithVoid();
    }

    private Uni<Void> cancelIfHalted(String id) {
        return killSwitch
                .find(Family.DIRECTOR)
                .chain(halt -> halt.isPresent()
                        ? cancel(id, halt.get().sentence())
                        : Uni.createFrom().voidItem());
    }

    private Errand errand(Subagent subagent, Agent agent, SubagentLimits limits) {
        Assignment asked = subagent.assignment();
        // Whatever else is offered to its kind: a second try must be harmless.
        List<Tool> tools = toolbox.of(asked.kind()).stream()
                .filter(tool -> tool.reads() || (tool.name().equals(DELEGATE) && asked.depth() < limits.depth()))
                .toList();
        Remark task = new Remark.Task("director", asked.task());
        return new Errand(
                new Caller(agent, asked.kind(), asked.channel(), null, List.of(), subagent.id()),
                subagent.account(),
                asked.kind() == AgentKind.THINKER ? THINKER : SUBAGENT,
                tools,
                limits.rounds(),
                asked.background().isEmpty()
                        ? Transcript.passing(task)
                        : Transcript.passing(new Remark.Notice("recent conversation", asked.background()), task));
    }

    private static Subagent ended(Subagent running, Ending ending, SubagentLimits limits) {
        return switch (ending) {
            case Ending.Finished(String text) ->
                text.isEmpty()
                        ? running.ended(SubagentState.FAILED, "The model gave an empty answer.")
                        : running.ended(SubagentState.DONE, text);
            case Ending.OutOfRounds(String text) ->
                running.ended(
                        SubagentState.FAILED,
                        "It had not finished after %d rounds. %s"
                                .formatted(limits.rounds(), text)
                                .strip());
            case Ending.Stopped(String reason) -> running.ended(SubagentState.FAILED, reason);
        };
    }
}
