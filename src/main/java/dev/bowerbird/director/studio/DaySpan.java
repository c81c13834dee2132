package dev.bowerbird.director.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Excerpts;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Days in a row, the last included, as people name them. Weeks begin on Monday. */
record DaySpan(LocalDate first, LocalDate last) {
    private static final int MOST_DAYS = 92;
    private static final Pattern RANGE =
            Pattern.compile("(?:from )?(.+?)(?: to | until | through | - | ?\\.\\. ?| ?– ?)(.+)");
    private static final Pattern NAMED = Pattern.compile("(?:(this|next|last) )?(\\p{L}{3,9})");
    private static final Pattern COUNTED = Pattern.compile("(next|last|past) (\\d{1,2}) (day|week)s?");
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEE yyyy-MM-dd", Locale.ENGLISH);

    /** Where a bare "Tuesday" is looked for. Today counts either way. */
    enum Lean {
        PAST,
        FUTURE
    }

    static DaySpan of(LocalDate day) {
        return new DaySpan(day, day);
    }

    /** Throws {@link BadInputException}. */
    static DaySpan parse(String typed, LocalDate today, Lean lean) {
        String text = typed.toLowerCase(Locale.ROOT)
                .replaceAll("[\\s_]+", " ")
                .strip()
                .replaceAll("^(on|in|for) (the )?|^the |^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? (?=\\d)|['’]s$", "");
        DaySpan span = single(text, today, lean)
                .or(() -> range(text, today, lean))
                .orElseThrow(() ->
                        new BadInputException("\"%s\" names no day. Write as in Tuesday, next week, %s, or %s to %s."
                                .formatted(Excerpts.head(typed, 60), today, today, today.plusDays(6))));
        if (span.last.isBefore(span.first) || ChronoUnit.DAYS.between(span.first, span.last) >= MOST_DAYS) {
            throw new BadInputException(
                    "Give a span of 1 to %d days, with the earlier day first.".formatted(MOST_DAYS));
        }
        return span;
    }

    static String inWords(LocalDate day) {
        return DAY.format(day);
    }

    String inWords() {
        return first.equals(last) ? inWords(first) : inWords(first) + " to " + inWords(last);
    }

    boolean holds(@Nullable LocalDate day) {
        return day != null && !day.isBefore(first) && !day.isAfter(last);
    }

    private static Optional<DaySpan> range(String text, LocalDate today, Lean lean) {
        Matcher ends = RANGE.matcher(text);
        if (!ends.matches()) {
            return Optional.empty();
        }
        return single(ends.group(1), today, lean).flatMap(from -> {
            // "Friday to Monday" ends on the Monday after that Friday.
            Optional<DaySpan> until = weekday(ends.group(2))
                    .map(day -> of(from.first.with(TemporalAdjusters.nextOrSame(day))))
                    .or(() -> single(ends.group(2), today, lean));
            return until.map(end -> new DaySpan(from.first, end.last));
        });
    }

    private static Optional<DaySpan> single(String text, LocalDate today, Lean lean) {
        Matcher counted = COUNTED.matcher(text);
        if (counted.matches()) {
            long days = Long.parseLong(counted.group(2)) * (counted.group(3).equals("week") ? 7 : 1);
            return Optional.of(
                    counted.group(1).equals("next")
                            ? new DaySpan(today.plusDays(1), today.plusDays(days))
                            : new DaySpan(today.minusDays(days - 1), today));
        }
        Matcher named = NAMED.matcher(text);
        return named.matches()
                ? named(Objects.requireNonNullElse(named.group(1), ""), named.group(2), today, lean)
                : Dates.read(text).or(() -> withoutItsYear(text, today, lean)).map(DaySpan::of);
    }

    private static Optional<LocalDate> withoutItsYear(String text, LocalDate today, Lean lean) {
        return Dates.read(text + " " + today.getYear()).map(day -> switch (lean) {
            case PAST -> day.isAfter(today) ? day.minusYears(1) : day;
            case FUTURE -> day.isBefore(today) ? day.plusYears(1) : day;
        });
    }

    private static Optional<DaySpan> named(String which, String name, LocalDate today, Lean lean) {
        int shift = which.equals("next") ? 1 : which.equals("last") ? -1 : 0;
        LocalDate monday = today.with(DayOfWeek.MONDAY).plusWeeks(shift);
        YearMonth month = YearMonth.from(today).plusMonths(shift);
        return switch (name) {
            case "today" -> Optional.of(of(today));
            case "tomorrow" -> Optional.of(of(today.plusDays(1)));
            case "yesterday" -> Optional.of(of(today.minusDays(1)));
            case "week" -> Optional.of(new DaySpan(monday, monday.plusDays(6)));
            case "weekend" -> Optional.of(new DaySpan(monday.plusDays(5), monday.plusDays(6)));
            case "month" -> Optional.of(new DaySpan(month.atDay(1), month.atEndOfMonth()));
            default -> weekday(name).map(day -> of(today.with(nearest(day, shift, lean))));
        };
    }

    private static TemporalAdjuster nearest(DayOfWeek day, int shift, Lean lean) {
        if (shift != 0) {
            return shift > 0 ? TemporalAdjusters.next(day) : TemporalAdjusters.previous(day);
        }
        return lean == Lean.PAST ? TemporalAdjusters.previousOrSame(day) : TemporalAdjusters.nextOrSame(day);
    }

    private static Optional<DayOfWeek> weekday(String name) {
        return Stream.of(DayOfWeek.values())
                .filter(day -> name.length() >= 3
                        && day.name().toLowerCase(Locale.ROOT).startsWith(name))
                .findFirst();
    }
}
