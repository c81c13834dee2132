package dev.bowerbird.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.studio.batch.KeptTopic;
import dev.bowerbird.studio.batch.TopicStore;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a day's empty slots to the owner's listed topics, before the studio's own ideas. The rest wait for later days. */
@Singleton
class ListedTopics {
    private final TopicStore store;
    private final ItemStore items;
    private final DayPlanner planner;

    ListedTopics(TopicStore store, ItemStore items, DayPlanner planner) {
        this.store = store;
        this.items = items;
        this.planner = planner;
    }

    /** Gives what the owner should know. */
    Uni<List<String>> begin(Day day, Lease lease) {
        RunRequest request = day.request();
        if (request.asked()) {
            return Uni.createFrom().item(List.of());
        }
        String channel = day.channel().id();
        List<String> notes = new ArrayList<>();
        return keep(request, notes)
                .chain(() -> store.of(channel))
                .map(kept -> due(kept, day.date()).iterator())
                .call(due -> Multi.createBy()
                        .repeating()
                        .uni(() -> beginNext(due, day, lease, notes))
                        .whilst(roomLeft -> roomLeft)
                        .onItem()
                        .ignoreAsUni())
                .chain(() -> store.of(channel))
                .invoke(kept -> waiting(kept, request).ifPresent(notes::add))
                .replaceWith(notes);
    }

    private Uni<?> keep(RunRequest request, List<String> notes) {
        if (request.topics().isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return store.add(request.channel(), request.topics(), request.date()).invoke(made -> {
            if (made > 0) {
                notes.add("Listed topics that already have a video: %d of %d."
                        .formatted(made, request.topics().size()));
            }
        });
    }

    /** Those with a date come first, since they cannot move as well. */
    private static List<KeptTopic> due(List<KeptTopic> kept, LocalDate date) {
        return kept.stream()
                .filter(topic -> topic.dueOn(date))
                .sorted(Comparator.comparing(topic -> topic.row().date() == null))
                .toList();
    }

    /** False when no topic is left, or no slot. */
    private Uni<Boolean> beginNext(Iterator<KeptTopic> due, Day day, Lease lease, List<String> notes) {
        if (!due.hasNext()) {
            return Uni.createFrom().item(false);
        }
        KeptTopic topic = due.next();
        return ChannelHistory.load(items, day.channel().id(), day.date())
                .chain(history -> !hasRoom(day, history)
                        ? Uni.createFrom().item(false)
                        : store.of(day.channel().id())
                                .chain(kept -> outcome(topic, kept, day, history, lease))
                                .call(settled -> store.update(day.channel().id(), settled))
                                .invoke(settled -> Stream.ofNullable(settled.reason())
                                        .forEach(why -> notes.add("The listed topic \"%s\" gets no video. %s"
                                                .formatted(topic.row().topic(), why))))
                                .replaceWith(true));
    }

    private static boolean hasRoom(Day day, ChannelHistory history) {
        boolean paused = day.request().routine()
                && day.review().pause(history.waiting(), day.date()).isPresent();
        return !paused && history.today().size() < day.request().budgetFor(day.channel(), history.earlierThisWeek());
    }

    private Uni<KeptTopic> outcome(
            KeptTopic topic, List<KeptTopic> kept, Day day, ChannelHistory history, Lease lease) {
        // Rows on one topic may fall due together, and each gets a video of its own.
        Set<String> taken =
                kept.stream().flatMap(other -> Stream.ofNullable(other.item())).collect(Collectors.toSet());
        int madeToday = day.request().forListed(topic.row(), 1).begunOf(history.today());
        Day asking = day.asking(topic.row(), madeToday + 1);
        // Its item may have been stored by a run that was cut short before it could say so.
        Optional<Item> begun = history.recent().stream()
                .filter(item -> !taken.contains(item.id()))
                .filter(item -> !item.slot().date().isBefore(topic.earliest())
                        || item.slot().date().equals(asking.date()))
                .filter(item -> asking.request().begunOf(List.of(item)) > 0)
                .findFirst();
        if (begun.isPresent()) {
            return Uni.createFrom().item(topic.begunAs(begun.get().id()));
        }
        return asking.mayCreate()
                .get()
                .chain(() -> planner.plan(asking, history))
                .chain(plan -> plan.items().isEmpty()
                        ? Uni.createFrom()
                                .item(topic.refused(
                                        Objects.requireNonNullElse(plan.refusal(), String.join(" ", plan.notes()))))
                        : items.insert(credited(plan.items().getFirst(), topic), lease)
                                .map(item -> topic.begunAs(item.id())))
                .onFailure(failure -> failure instanceof BadInputException)
                .recoverWithItem(failure -> topic.refused(Failures.describe(failure)));
    }

    private static Item credited(Item begun, KeptTopic topic) {
        return topic.row().byDirector()
                ? Item.begin(
                        begun.slot(),
                        begun.commission(),
                        begun.idea().askedForBy(Decision.DIRECTOR),
                        begun.history().getFirst().at())
                : begun;
    }

    private static Optional<String> waiting(List<KeptTopic> kept, RunRequest request) {
        long waiting = kept.stream().filter(KeptTopic::waits).count();
        boolean onlyChanges =
                Objects.equals(request.budget(), 0) && request.topics().isEmpty();
        return waiting == 0 || onlyChanges
                ? Optional.empty()
                : Optional.of(
                        "Listed topics that wait for the following days' runs: %d. \"bowerbird topics\" shows them."
                                .formatted(waiting));
    }
}
