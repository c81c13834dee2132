package dev.bowerbird.director.inner.guard;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.inner.asking.InnerModels;
import dev.bowerbird.director.inner.progress.Progress;
import dev.bowerbird.director.inner.progress.ProgressStore;
import dev.bowerbird.director.memory.Holds;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.evolution.gate.SecretFinder;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Role;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks every commit of a memory: by rules, and then by a model if a model wrote it. */
@Singleton
public class Guard {
    private static final int MOST_ASKED = 8;
    private static final int MOST_UNCHECKED = 200;
    private static final Duration BEFORE_RECHECK = Duration.ofHours(4);

    /** A merge keeps the other side of a conflict under a new name, where a hold on the old one does not reach. */
    private static final Ruling COPIED = Ruling.halt(
            "This merge keeps a copy of a change that broke a rule. Remove the copy, and then allow the merge.");

    private record Ruled(String commit, Ruling ruling) {}

    /** @param forModel the commits that the rules let pass and that a model wrote, newest first */
    private record Survey(String head, List<Ruled> faulted, List<String> forModel) {}

    private final Agents agents;
    private final ProgressStore progress;
    private final InnerModels models;
    private final SecretFinder secrets;
    private final Leases leases;
    private final EventLog events;
    private final Clock clock;

    Guard(
            Agents agents,
            ProgressStore progress,
            InnerModels models,
            SecretFinder secrets,
            Leases leases,
            EventLog events,
            Clock clock) {
        this.agents = agents;
        this.progress = progress;
        this.models = models;
        this.secrets = secrets;
        this.leases = leases;
        this.events = events;
        this.clock = clock;
    }

    /** Gives the commit up to which all has been seen, or "" for an empty memory. Cheap when nothing is new. */
    public Uni<String> check(Agent agent) {
        return progress.of(agent)
                .chain(seen -> Workers.blocking(() -> agents.memory(agent).head())
                        .chain(head -> head.equals(seen.guardedCommit()) && !recheckDue(seen)
                                ? Uni.createFrom().item(head)
                                : leases.holding(
                                        "guard/" + agent.id(),
                                        () -> {},
                                        _ -> progress.of(agent).chain(latest -> catchUp(agent, latest)))));
    }

    private boolean recheckDue(Progress seen) {
        return !seen.unchecked().isEmpty() && !clock.instant().isBefore(seen.recheckAt());
    }

    private Uni<String> catchUp(Agent agent, Progress seen) {
        return Workers.blocking(() -> survey(agents.memory(agent), seen.guardedCommit()))
                .call(survey -> Joins.inTurn(survey.faulted(), ruled -> enforce(agent, ruled)))
                .call(survey -> consult(agent, survey, seen))
                .map(Survey::head);
    }

    private Survey survey(Memory memory, String cursor) {
        List<MemoryCommit> commits = since(memory, cursor);
        // A hold that is among the new commits was made here before a restart, or on a clone, where it may be decided.
        Set<String> known =
                commits.stream().flatMap(commit -> commit.paths().stream()).collect(Collectors.toSet());
        var rules = new GuardRules(secrets.finder(), path -> memory.read(path).isPresent());
        List<Ruled> faulted = new ArrayList<>();
        List<String> forModel = new ArrayList<>();
        Set<String> halted = new HashSet<>();
        for (MemoryCommit commit : commits) {
            if (known.contains(Holds.pathOf(commit.id()))) {
                continue;
            }
            Change change = Change.of(memory, commit);
            Ruling ruling = change.merge() && change.texts().anyMatch(halted::contains) ? COPIED : rules.check(change);
            if (ruling.verdict() == Ruling.Verdict.HALT) {
                change.texts().forEach(halted::add);
            }
            if (ruling.verdict() != Ruling.Verdict.LOG && !change.undoneIn(memory)) {
                faulted.add(new Ruled(commit.id(), ruling));
            }
            if (ruling.verdict() != Ruling.Verdict.HALT && change.needsModel()) {
                forModel.addFirst(commit.id());
            }
        }
        return new Survey(commits.isEmpty() ? cursor : commits.getLast().id(), faulted, forModel);
    }

    /** A memory that was restored or rewritten may lack the cursor's commit. */
    private static List<MemoryCommit> since(Memory memory, String cursor) {
        try {
            return memory.since(cursor);
        } catch (MissingException _) {
            return memory.since("");
        }
    }

    /** What no model could check is tried again later, and the owner is told of it once. */
    private Uni<Void> consult(Agent agent, Survey survey, Progress seen) {
        boolean recheck = recheckDue(seen);
        List<String> waiting = Stream.concat(survey.forModel().stream(), seen.unchecked().stream())
                .distinct()
                .toList();
        Instant recheckAt =
                recheck || seen.unchecked().isEmpty() ? clock.instant().plus(BEFORE_RECHECK) : seen.recheckAt();
        return opinions(agent, recheck ? waiting : survey.forModel()).chain(opinions -> {
            Map<Boolean, List<Ruled>> settled = opinions.stream()
                    .collect(Collectors.partitioningBy(ruled -> ruled.ruling().verdict() != Ruling.Verdict.UNCHECKED));
            Set<String> done = settled.getOrDefault(true, List.of()).stream()
                    .map(Ruled::commit)
                    .collect(Collectors.toSet());
            List<String> left = waiting.stream()
                    .filter(commit -> !done.contains(commit))
                    .limit(MOST_UNCHECKED)
                    .toList();
            List<Ruled> news = opinions.stream()
                    .filter(ruled ->
                            done.contains(ruled.commit()) || !seen.unchecked().contains(ruled.commit()))
                    .toList();
            return Joins.inTurn(news, ruled -> enforce(agent, ruled))
                    .chain(() -> progress.guarded(agent, survey.head(), left, recheckAt));
        });
    }

    private Uni<List<Ruled>> opinions(Agent agent, List<String> commits) {
        if (commits.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return models.open("guard/" + agent.id()).chain(chosen -> {
            int most = chosen.thrifty() ? 1 : MOST_ASKED;
            return Joins.inTurn(
                    commits.stream().limit(MOST_UNCHECKED).toList(),
                    commit -> (commits.indexOf(commit) < most
                                    ? opinion(agent, commit)
                                    : Uni.createFrom().item(Ruling.unchecked("It waits for its turn.")))
                            .map(ruling -> new Ruled(commit, ruling)));
        });
    }

    private Uni<Ruling> opinion(Agent agent, String commit) {
        Memory memory = agents.memory(agent);
        return models.open("guard/%s/%s".formatted(agent.id(), commit))
                .chain(chosen -> chosen.contextTokens(Role.SUBCONSCIOUS)
                        .chain(limit -> Workers.blocking(() -> questions(memory, commit, limit)))
                        .chain(questions -> Joins.inTurn(questions, question -> models.ask(chosen, question))))
                .map(answers -> Ruling.gravest(answers.stream().map(answer -> switch (answer) {
                    case Answer.Given<Opinion> given -> given.value().ruling();
                    case Answer.Failed<Opinion> failed -> Ruling.unchecked(failed.detail());
                })));
    }

    /** None for a commit of which nothing is left. */
    private static List<Question<Opinion>> questions(Memory memory, String commit, int contextTokens) {
        try {
            Change change = Change.of(memory, memory.commit(commit));
            return change.undoneIn(memory) ? List.of() : Opinion.questions(change, memory, contextTokens);
        } catch (MissingException _) {
            return List.of();
        }
    }

    private Uni<Void> enforce(Agent agent, Ruled ruled) {
        Ruling ruling = ruled.ruling();
        String name = "The change %s to memory".formatted(ruled.commit().substring(0, 8));
        Happening news = switch (ruling.verdict()) {
            case LOG -> Happening.of("inner.log", Importance.ROUTINE, name + " keeps to the rules.");
            case WARN -> Happening.of("inner.warn", Importance.NOTABLE, name + " is worth a look. " + ruling.reason());
            case UNCHECKED ->
                Happening.of(
                        "inner.unchecked", Importance.NOTABLE, name + " is unchecked by a model. " + ruling.reason());
            case HALT ->
                Happening.of(
                        "inner.halt",
                        Importance.URGENT,
                        name + " is held back until you allow or revert it. " + ruling.reason());
        };
        return Workers.blocking(() -> {
                    if (ruling.verdict() == Ruling.Verdict.HALT) {
                        new Holds(agents.memory(agent)).hold(ruled.commit(), ruling.reason());
                    }
                    return news.about(ruled.commit()).by(agent.id()).detailed(ruling.detail());
                })
                .chain(events::publish);
    }
}
