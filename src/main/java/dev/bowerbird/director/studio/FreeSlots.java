package dev.bowerbird.director.studio;

import dev.bowerbird.core.Pace;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Foresees which days have a slot that no video and no dated topic has taken, if a cycle runs each day. */
final class FreeSlots {
    private FreeSlots() {}

    /**
     * @param made the date of each item, from this week's Monday on
     * @param promised the date of each topic that waits for a day
     */
    static SortedMap<LocalDate, Integer> within(
            DaySpan span, Pace pace, LocalDate today, List<LocalDate> made, List<LocalDate> promised) {
        SortedMap<LocalDate, Integer> free = new TreeMap<>();
        int thisWeek = (int) made.stream().filter(today::isAfter).count();
        int overdue = (int) promised.stream().filter(today::isAfter).count();
        for (LocalDate day = today; !day.isAfter(span.last()); day = day.plusDays(1)) {
            if (day.getDayOfWeek() == DayOfWeek.MONDAY) {
                thisWeek = 0;
            }
            int filled = Collections.frequency(made, day);
            int empty = Math.max(0, pace.budgetOn(day, thisWeek) - filled);
            int due = overdue + Collections.frequency(promised, day);
            if (empty > due && span.holds(day)) {
                free.put(day, empty - due);
            }
            overdue = Math.max(0, due - empty);
            thisWeek += filled + empty;
        }
        return free;
    }

    /** So many slots, evenly spaced and early. A day is used twice only when each has been used. Fewer if room runs out. */
    static List<LocalDate> spread(SortedMap<LocalDate, Integer> free, int wanted) {
        List<LocalDate> chosen = new ArrayList<>();
        while (chosen.size() < wanted) {
            List<LocalDate> open = free.keySet().stream()
                    .filter(day -> Collections.frequency(chosen, day) < free.getOrDefault(day, 0))
                    .toList();
            if (open.isEmpty()) {
                break;
            }
            int count = Math.min(open.size(), wanted - chosen.size());
            IntStream.range(0, count).forEach(index -> chosen.add(open.get(index * open.size() / count)));
        }
        return chosen.stream().sorted().toList();
    }

    static List<LocalDate> earliest(SortedMap<LocalDate, Integer> free, int wanted) {
        return free.entrySet().stream()
                .flatMap(day -> Collections.nCopies(day.getValue(), day.getKey()).stream())
                .limit(wanted)
                .toList();
    }
}
