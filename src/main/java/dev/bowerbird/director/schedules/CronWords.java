package dev.bowerbird.director.schedules;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Says in English when a cron expression comes. */
final class CronWords {

    private static final int MOST_TIMES_NAMED = 6;

    private CronWords() {}

    static String of(Cron cron) {
        String months = cron.months().size() == Month.values().length
                ? ""
                : ", in "
                        + spans(
                                cron.months(),
                                Month::getValue,
                                month -> month.getDisplayName(TextStyle.FULL, Locale.ENGLISH));
        return times(cron.times()) + " " + days(cron) + months;
    }

    private static String times(List<LocalTime> times) {
        if (times.size() <= MOST_TIMES_NAMED) {
            return "At " + listed(times.stream().map(LocalTime::toString).toList());
        }
        List<Duration> steps = IntStream.range(1, times.size())
                .mapToObj(at -> Duration.between(times.get(at - 1), times.get(at)))
                .distinct()
                .toList();
        if (steps.size() == 1) {
            return "Every %s from %s to %s".formatted(length(steps.getFirst()), times.getFirst(), times.getLast());
        }
        List<String> minutes = times.stream()
                .map(time -> ":%02d".formatted(time.getMinute()))
                .distinct()
                .toList();
        List<Integer> hours = times.stream().map(LocalTime::getHour).distinct().toList();
        return "At %s in the hours %s".formatted(listed(minutes), spans(hours, Integer::intValue, String::valueOf));
    }

    private static String length(Duration step) {
        if (step.toMinutesPart() != 0) {
            return step.toMinutes() + " minutes";
        }
        return step.toHours() == 1 ? "hour" : step.toHours() + " hours";
    }

    private static String days(Cron cron) {
        List<String> parts = new ArrayList<>();
        if (!cron.days().isEmpty()) {
            parts.add("on %s %s of the month"
                    .formatted(
                            cron.days().size() == 1 ? "day" : "days",
                            spans(cron.days(), Integer::intValue, String::valueOf)));
        }
        if (!cron.weekdays().isEmpty()) {
            parts.add("every "
                    + spans(
                            cron.weekdays(),
                            DayOfWeek::getValue,
                            day -> day.getDisplayName(TextStyle.FULL, Locale.ENGLISH)));
        }
        return parts.isEmpty() ? "every day" : String.join(", and also ", parts);
    }

    /** Three or more in a row are named by their ends. */
    private static <T> String spans(List<T> values, ToIntFunction<T> number, Function<T, String> name) {
        List<String> parts = new ArrayList<>();
        int first = 0;
        while (first < values.size()) {
            int last = first;
            while (last + 1 < values.size()
                    && number.applyAsInt(values.get(last + 1)) == number.applyAsInt(values.get(last)) + 1) {
                last++;
            }
            boolean span = last - first >= 2;
            parts.add(name.apply(values.get(first)) + (span ? " to " + name.apply(values.get(last)) : ""));
            first = span ? last + 1 : first + 1;
        }
        return listed(parts);
    }

    private static String listed(List<String> parts) {
        return parts.size() == 1
                ? parts.getFirst()
                : String.join(", ", parts.subList(0, parts.size() - 1)) + " and " + parts.getLast();
    }
}
