package dev.bowerbird.core;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date as people type it, in many languages. 01/02/2027 is refused, since it means two different days. */
public final class Dates {
    private static final int LONGEST = 60;
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4}) ?[-/.年년] ?(\\d\\d?) ?[-/.月월] ?(\\d\\d?) ?[.日일]?");
    private static final Pattern VIETNAMESE =
            Pattern.compile("(?iu)(\\d\\d?) (?:thg|tháng) (\\d\\d?),? (?:năm )?(\\d{4})");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}.]*");
    private static final Pattern THAI = Pattern.compile("\\p{IsThai}");

    /** Thailand counts years from 543 BC. */
    public static final int BUDDHIST_ERA = 543;

    private Dates() {}

    public static LocalDate parse(String typed) {
        return read(typed)
                .orElseThrow(() -> new BadInputException(
                        "\"%s\" is not a date, or could mean two. Write year, month and day, as in 2027-01-31."
                                .formatted(typed)));
    }

    /** Empty when it is no date, or could mean two. */
    public static Optional<LocalDate> read(String typed) {
        String text = Digits.plain(typed).strip();
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        for (Pattern spelling : List.of(YEAR_FIRST, COMPACT)) {
            Matcher date = spelling.matcher(text);
            if (date.matches()) {
                return of(number(date, 1), number(date, 2), number(date, 3));
            }
        }
        Matcher date = VIETNAMESE.matcher(text);
        return date.matches() ? of(number(date, 3), number(date, 2), number(date, 1)) : withNamedMonth(text);
    }

    private static Optional<LocalDate> withNamedMonth(String text) {
        List<String> numbers =
                NUMBER.matcher(text).results().map(MatchResult::group).toList();
        if (numbers.size() != 2) {
            return Optional.empty();
        }
        boolean yearFirst = numbers.getFirst().length() == 4;
        String year = numbers.get(yearFirst ? 0 : 1);
        String day = numbers.get(yearFirst ? 1 : 0);
        List<Integer> months = WORD.matcher(text)
                .results()
                .flatMap(word -> MonthNames.meaning(word.group()).stream())
                .distinct()
                .toList();
        if (months.size() != 1 || day.length() > 2 || (year.length() != 2 && year.length() != 4)) {
            return Optional.empty();
        }
        int written = Integer.parseInt(year);
        boolean buddhist = THAI.matcher(text).find() && (written > 2500 || (written < 100 && written > 47));
        int full = written >= 100 ? written : written + (buddhist ? 2500 : 2000);
        return of(buddhist ? full - BUDDHIST_ERA : full, months.getFirst(), Integer.parseInt(day));
    }

    private static int number(Matcher date, int group) {
        return Integer.parseInt(date.group(group));
    }

    private static Optional<LocalDate> of(int year, int month, int day) {
        try {
            return Optional.of(LocalDate.of(year, month, day));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
