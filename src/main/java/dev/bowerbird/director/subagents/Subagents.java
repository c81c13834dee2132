package dev.bowerbird.director.subagents;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Background;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Hands work off within the limits, and shows and cancels what was handed off. */
@Singleton
public class Subagents {
    private static final int ID_LENGTH = 12;
    private static final Duration KEPT = Duration.ofDays(90);

    private final SubagentStore store;
    private final SubagentRunner runner;
    private final Pool pool;
    private final Background background;
    private final EventLog events;
    private final Settings settings;
    private final Clock clock;

    Subagents(
            SubagentStore store,
            SubagentRunner runner,
            Pool pool,
            Background background,
            EventLog events,
            Settings settings,
            Clock clock) {
        this.store = store;
        this.runner = runner;
        this.pool = pool;
        this.background = background;
        this.events = events;
        this.settings = settings;
        this.clock = clock;
    }

    /** Newest first. */
    public Uni<List<SubagentView>> of(String agent, int most) {
        return store.of(agent, most)
                .map(all -> all.stream().map(SubagentView::of).toList());
    }

    /** It and all below it, parents before their children. Fails with {@link MissingException}. */
    public Uni<List<SubagentView>> tree(String agent, String id) {
        return store.tree(id).map(tree -> {
            if (tree.isEmpty() || !tree.getFirst().assignment().agent().equals(agent)) {
                throw SubagentStore.missing();
            }
            return tree.stream().map(SubagentView::of).toList();
        });
    }

    /** With all below it. What has ended stays as it is. Gives the tree. */
    public Uni<List<SubagentView>> cancel(String agent, String id) {
        return tree(agent, id)
                .chain(() -> runner.cancel(id, "The owner cancelled it."))
                .chain(pool::wake)
                .chain(() -> tree(agent, id));
    }

    /** Does not wait for it. While the same task is unfinished, it gives that one. */
    Uni<Subagent> queue(Assignment assignment) {
        return SubagentLimits.read(settings)
                .chain(limits -> store.unreported().chain(all -> {
                    List<Subagent> open = all.stream()
                            .filter(each ->
                                    each.state().open() && each.assignment().topmost())
                            .toList();
                    Optional<Subagent> same = open.stream()
                            .filter(each -> each.assignment().repeats(assignment))
                            .findFirst();
                    if (same.isPresent()) {
                        return Uni.createFrom().item(same.get());
                    }
                    if (open.size() >= limits.most()) {
                        throw new RefusedException("The limit of %d unfinished subagents is reached. Wait for one."
                                .formatted(limits.most()));
                    }
                    return store.forgetBefore(
                                    assignment.agent(), clock.instant().minus(KEPT))
                            .chain(() -> add(idFor(UUID.randomUUID().toString()), assignment))
                            .invoke(() -> background.start("The pool of subagents", pool::wake));
                }));
    }

    /**
     * Runs it to its end in its parent's slot, which the parent does not need meanwhile. So no parent ever waits for a
     * slot. The id follows from the task, so that a parent's second try finds what was done on its first.
     */
    Uni<Subagent> runBelow(String parentId, String task) {
        String id = idFor(parentId + "/" + task);
        return SubagentLimits.read(settings)
                .chain(limits -> store.get(parentId).chain(parent -> {
                    Assignment above = parent.assignment();
                    List<String> ancestors = Stream.concat(above.ancestors().stream(), Stream.of(parentId))
                            .toList();
                    Assignment assignment = new Assignment(
                            above.agent(), above.channel(), null, 0, ancestors, AgentKind.SUBAGENT, task, "");
                    return store.tree(ancestors.getFirst())
                            .call(tree -> {
                                if (tree.stream().anyMatch(each -> each.id().equals(id))) {
                                    return Uni.createFrom().voidItem();
                                }
                                if (!parent.running()
                                        || assignment.depth() > limits.depth()
                                        || tree.size() >= limits.most()) {
                                    throw new RefusedException("You can have no more subagents. Do it yourself.");
                                }
                                return add(id, assignment);
                            })
                            .chain(() -> runner.run(id, parent.slot(), limits));
                }));
    }

    private Uni<Subagent> add(String id, Assignment assignment) {
        return store.add(Subagent.queued(id, assignment, clock.instant()))
                .call(added -> events.publish(Happening.of(
                                "subagent.queued",
                                Importance.ROUTINE,
                                "Handed to %s: %s".formatted(added.name(), assignment.task()))
                        .about(Objects.requireNonNullElse(assignment.conversation(), id))
                        .in(assignment.channel())
                        .by(assignment.agent())));
    }

    private static String idFor(String seed) {
        return Hashes.of(seed).substring(0, ID_LENGTH);
    }
}
