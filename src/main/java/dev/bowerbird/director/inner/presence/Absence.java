package dev.bowerbird.director.inner.presence;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.events.Happening;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an owner has missed, and what waits.
 *
 * @param events newest first
 * @param videos those in review
 * @param holds changes to memory that are held back
 */
record Absence(List<Happening> events, int videos, long confirmations, int holds) {
    private static final int MOST_KINDS = 6;
    private static final int LONGEST_LINE = 200;

    /** The counts of what still waits stand for these, and the owner needs no word of the rest. */
    private static final Set<String> UNTOLD =
            Set.of("confirmation.asked", "inner.halt", "inner.absence", "inner.unchecked", "turn.ended");

    /** One for each kind of event, the gravest first, and then what waits. Empty when there is nothing. */
    List<String> lines() {
        List<List<Happening>> kinds = events.stream()
                .filter(event -> !UNTOLD.contains(event.kind()))
                .collect(Collectors.groupingBy(Happening::kind, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(
                                (List<Happening> kind) -> kind.getFirst().importance())
                        .reversed())
                .toList();
        List<String> lines = new ArrayList<>(
                kinds.stream().limit(MOST_KINDS).map(Absence::line).toList());
        int more = kinds.stream().skip(MOST_KINDS).mapToInt(List::size).sum();
        Stream.of(
                        counted(more, "other event is in the log.", "other events are in the log."),
                        counted(videos, "video waits for your review.", "videos wait for your review."),
                        counted(
                                confirmations,
                                "action waits for your confirmation.",
                                "actions wait for your confirmation."),
                        counted(
                                holds,
                                "change to memory is held back for you.",
                                "changes to memory are held back for you."))
                .flatMap(Optional::stream)
                .forEach(lines::add);
        return lines;
    }

    private static String line(List<Happening> kind) {
        String newest = Excerpts.head(kind.getFirst().summary().replaceAll("\\s+", " "), LONGEST_LINE);
        return kind.size() == 1 ? newest : "%s (and %d more like it)".formatted(newest, kind.size() - 1);
    }

    private static Optional<String> counted(long count, String one, String many) {
        return count == 0 ? Optional.empty() : Optional.of(count + " " + (count == 1 ? one : many));
    }
}
