package dev.bowerbird.director.schedules;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A five-field cron expression, as the values that each field allows.
 *
 * @param days of the month; empty for a star
 * @param weekdays empty for a star. When days are given too, either will do, as in every cron
 */
public record Cron(
        String expression, List<LocalTime> times, List<Integer> days, List<Month> months, List<DayOfWeek> weekdays) {

    /** Each firing asks a model. */
    public static final Duration LEAST_INTERVAL = Duration.ofMinutes(15);

    private static final String EXAMPLE = "Give minute, hour, day, month and weekday, such as \"0 9 * * mon\".";
    private static final int LONGEST = 120;
    private static final CronParser PARSER = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX));
    private static final Map<String, String> NICKNAMES = Map.of(
            "@hourly",
            "0 * * * *",
            "@daily",
            "0 0 * * *",
            "@weekly",
            "0 0 * * 0",
            "@monthly",
            "0 0 1 * *",
            "@yearly",
            "0 0 1 1 *");

    /** A Monday, which begins a month of 31 days and a leap year. */
    private static final ZonedDateTime SAMPLE = LocalDate.of(2024, 1, 1).atStartOfDay(ZoneOffset.UTC);

    /** Throws {@link BadInputException} for one that is unreadable, never comes, or comes too often. */
    public static Cron parse(String typed) {
        String plain = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}]+", " ")
                .replaceAll(" ?, ?", ",");
        String expression = NICKNAMES.getOrDefault(plain, plain);
        String[] fields = expression.split(" ", -1);
        if (fields.length != 5 || expression.length() > LONGEST) {
            throw new BadInputException(
                    "\"%s\" is not a cron expression of five fields. %s".formatted(Excerpts.head(plain, 40), EXAMPLE));
        }
        // The library takes "sun" for 7, from which no range can rise.
        String weekdays = fields[4].replace("sun-", "0-");
        List<Integer> minutes =
                values("minute", fields[0], "%s 0 * * *", SAMPLE.plusHours(1), ZonedDateTime::getMinute);
        List<Integer> hours = values("hour", fields[1], "0 %s * * *", SAMPLE.plusDays(1), ZonedDateTime::getHour);
        Cron cron = new Cron(
                expression,
                hours.stream()
                        .flatMap(hour -> minutes.stream().map(minute -> LocalTime.of(hour, minute)))
                        .toList(),
                isStar(fields[2])
                        ? List.of()
                        : values("day", fields[2], "0 0 %s * *", SAMPLE.plusMonths(1), ZonedDateTime::getDayOfMonth),
                values("month", fields[3], "0 0 1 %s *", SAMPLE.plusYears(1), ZonedDateTime::getMonth),
                isStar(fields[4])
                        ? List.of()
                        : values("weekday", weekdays, "0 0 * * %s", SAMPLE.plusWeeks(1), ZonedDateTime::getDayOfWeek));
        cron.checkPace();
        return cron;
    }

    /** A time that the clocks skip comes as they jump, and one that they repeat comes only the first time. */
    public Instant next(Instant after, ZoneId zone) {
        return Stream.iterate(LocalDate.ofInstant(after, zone), day -> day.plusDays(1))
                .filter(this::falls)
                .flatMap(day -> times.stream().map(time -> instant(day.atTime(time), zone)))
                .filter(after::isBefore)
                .findFirst()
                .orElseThrow();
    }

    public List<Instant> next(Instant after, ZoneId zone, int count) {
        return Stream.iterate(next(after, zone), last -> next(last, zone))
                .limit(count)
                .toList();
    }

    public String inWords() {
        return CronWords.of(this);
    }

    private boolean falls(LocalDate day) {
        return months.contains(day.getMonth())
                && ((days.isEmpty() && weekdays.isEmpty())
                        || days.contains(day.getDayOfMonth())
                        || weekdays.contains(day.getDayOfWeek()));
    }

    private void checkPace() {
        List<LocalDate> dates = SAMPLE.toLocalDate()
                .datesUntil(SAMPLE.toLocalDate().plusYears(1))
                .filter(this::falls)
                .toList();
        if (dates.isEmpty()) {
            throw new BadInputException(
                    "\"%s\" names a date that no year has. Choose another day.".formatted(expression));
        }
        boolean crowded = IntStream.range(1, times.size())
                .anyMatch(at -> tooShort(Duration.between(times.get(at - 1), times.get(at))));
        boolean crowdedAtMidnight =
                tooShort(Duration.between(times.getLast(), times.getFirst()).plusDays(1))
                        && dates.stream().anyMatch(day -> falls(day.plusDays(1)));
        if (crowded || crowdedAtMidnight) {
            throw new BadInputException(
                    "\"%s\" comes too often. Leave at least %d minutes between two times, since each asks a model."
                            .formatted(expression, LEAST_INTERVAL.toMinutes()));
        }
    }

    private static boolean tooShort(Duration interval) {
        return interval.compareTo(LEAST_INTERVAL) < 0;
    }

    private static boolean isStar(String field) {
        return field.equals("*") || field.equals("*/1") || field.equals("?");
    }

    private static Instant instant(LocalDateTime wall, ZoneId zone) {
        ZoneOffsetTransition change = zone.getRules().getTransition(wall);
        return change != null && change.isGap()
                ? change.getInstant()
                : wall.atZone(zone).toInstant();
    }

    /** The library reads one field at a time, in UTC: with a zone, it would drop a time that the clocks skip. */
    private static <T> List<T> values(
            String name, String field, String alone, ZonedDateTime end, Function<ZonedDateTime, T> part) {
        List<T> values;
        try {

            ExecutionTime times = ExecutionTime.forCron(PARSER.parse(alone.replace("%s", field)));
            values = Stream.iterate(
                            times.nextExecution(SAMPLE.minusSeconds(1)),
                            time -> time.filter(end::isAfter).isPresent(),
                            time -> time.flatMap(times::nextExecution))
                    .flatMap(Optional::stream)
                    .map(part)
                    .toList();
        } catch (RuntimeException unreadable) {
            values = List.of();
        }
        if (values.isEmpty()) {
            throw new BadInputException("The %s cannot be \"%s\". %s".formatted(name, field, EXAMPLE));
        }
        return values;
    }
}
