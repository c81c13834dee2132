package dev.bowerbird.signals.audience;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Dates;
import dev.bowerbird.core.Digits;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a column of dates. Whether 03/04/2027 is in March or April is told by the column's other dates. */
public final class DayColumn {
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([./-]) ?(\\d\\d?)[./-] ?(\\d{4}|\\d\\d)");
    private static final Pattern TIME_OF_DAY = Pattern.compile("(,| at)?[T ]\\d\\d?:\\d\\d.*");

    /** A spreadsheet's own count of days, from 2004 to 2064, which shows when a cell has lost its format. */
    private static final Pattern SERIAL = Pattern.compile("(3[89]\\d{3}|[45]\\d{4})([.,]\\d+)?");

    private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);
    private static final int FIRST_BUDDHIST_YEAR = 2500;

    private final boolean dayFirst;

    private DayColumn(boolean dayFirst) {
        this.dayFirst = dayFirst;
    }

    public static DayColumn of(List<String> cells) {
        List<Matcher> yearLast = cells.stream()
                .map(cell -> YEAR_LAST.matcher(withoutTime(cell)))
                .filter(Matcher::matches)
                .filter(date -> number(date, 1) != number(date, 3))
                .toList();
        boolean dayFirst = yearLast.stream().anyMatch(date -> date.group(2).equals(".") || number(date, 1) > 12);
        boolean monthFirst = yearLast.stream().anyMatch(date -> number(date, 3) > 12);
        if (!yearLast.isEmpty() && dayFirst == monthFirst) {
            throw new BadInputException(
                    "its dates, such as %s, could have the day or the month first. Write them as 2027-01-31."
                            .formatted(yearLast.getFirst().group()));
        }
        return new DayColumn(dayFirst);
    }

    /** Whether the cell is a date in either order. A bare number is not. */
    public static boolean looksLikeADate(String cell) {
        String text = withoutTime(cell);
        return !text.chars().allMatch(Character::isDigit)
                && (YEAR_LAST.matcher(text).matches() || Dates.read(text).isPresent());
    }

    /** Empty when the cell is no date. */
    public Optional<LocalDate> day(String cell) {
        String text = withoutTime(cell);
        Matcher serial = SERIAL.matcher(text);
        if (serial.matches()) {
            return Optional.of(SERIAL_ZERO.plusDays(number(serial, 1)));
        }
        Matcher date = YEAR_LAST.matcher(text);
        if (!date.matches()) {
            return Dates.read(text);
        }
        int written = number(date, 4) + (date.group(4).length() == 2 ? 2000 : 0);
        int year = written > FIRST_BUDDHIST_YEAR ? written - Dates.BUDDHIST_ERA : written;
        return Dates.read(year + "-" + date.group(dayFirst ? 3 : 1) + "-" + date.group(dayFirst ? 1 : 3));
    }

    private static String withoutTime(String cell) {
        return TIME_OF_DAY.matcher(Digits.plain(cell)).replaceFirst("");
    }

    private static int number(Matcher date, int group) {
        return Integer.parseInt(date.group(group));
    }
}
