package dev.bowerbird.studio;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.judging.VarietyGate;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The channel's latest videos, which a new one must not be like.
 *
 * @param items written ones, oldest first
 */
record RecentScripts(LocalDate date, List<Item> items, Likeness likeness) {
    static RecentScripts of(ChannelHistory history, Likeness likeness) {
        return new RecentScripts(
                history.date(),
                history.recent().stream()
                        .filter(item -> item.written()
                                && item.decision(Decision.Kind.RETRACT).isEmpty())
                        .toList(),
                likeness);
    }

    /** A new revision is not held against the item's own earlier one. */
    RecentScripts besides(Item item) {
        return new RecentScripts(
                date,
                items.stream().filter(other -> !other.id().equals(item.id())).toList(),
                likeness);
    }

    RecentScripts with(Item item) {
        return new RecentScripts(
                date,
                Stream.concat(besides(item).items.stream(), Stream.of(item)).toList(),
                likeness);
    }

    List<Draft> drafts() {
        return items.stream()
                .skip(Math.max(0, items.size() - VarietyGate.WINDOW))
                .map(Item::draft)
                .toList();
    }

    Set<String> openings() {
        return drafts().stream().map(Draft::opening).collect(Collectors.toSet());
    }

    Set<String> openingsOfTheDay() {
        return items.stream()
                .filter(item -> item.slot().date().equals(date))
                .map(item -> item.draft().opening())
                .collect(Collectors.toSet());
    }

    /** The attempt with the variety gate's verdict added to each entry. Blocks. */
    Attempt screened(Attempt attempt) {
        List<Attempt.Entry> entries = attempt.entries().stream()
                .map(entry -> entry.withFaults(faults(entry.draft())))
                .toList();
        return attempt.with(entries);
    }

    /** The variety gate's faults that an edit brought in. Blocks. */
    List<String> newFaults(Draft before, Draft after) {
        List<String> old = faults(before);
        return faults(after).stream().filter(fault -> !old.contains(fault)).toList();
    }

    private List<String> faults(Draft draft) {
        List<String> faults = VarietyGate.faults(draft, drafts(), likeness);
        return faults.isEmpty() && openingsOfTheDay().contains(draft.opening())
                ? List.of("Another of the day's videos opens with \"%s\". Open differently.".formatted(draft.opening()))
                : faults;
    }
}
