package dev.bowerbird.signals.audience;

import dev.bowerbird.core.Digits;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers in a table's cells, as any country writes them. */
public final class Numerals {
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,. '’]\\d{3}){1,4}|\\d\\d?(,\\d\\d){1,5},\\d{3}");
    private static final Pattern SCIENTIFIC = Pattern.compile("(?i)\\d([.,]\\d{1,15})?e(\\+?0?\\d|-0?\\d)");
    private static final Pattern PLAIN = Pattern.compile("(\\d{0,15})[.,](\\d{1,20})|\\d{1,15}");
    private static final Pattern GROUPED_WITH_FRACTION = Pattern.compile("([\\d,. '’]{5,19})([.,])(\\d{1,20})");

    private Numerals() {}

    /** A count with any grouping of thousands. A fraction is dropped. */
    public static OptionalLong count(String typed) {
        return readings(typed).stream().mapToLong(BigDecimal::longValue).max();
    }

    /** What the cell can mean: nothing if it is no number, and for 1,234 first the fraction and then the thousands. */
    public static List<BigDecimal> readings(String typed) {
        String cell = Digits.plain(typed).strip();
        if (SCIENTIFIC.matcher(cell).matches()) {
            return List.of(new BigDecimal(cell.replace(',', '.')));
        }
        boolean plain = PLAIN.matcher(cell).matches();
        boolean grouped = GROUPED.matcher(cell).matches() && !cell.startsWith("0") && hasOneKindOfMark(cell);
        if (plain) {
            BigDecimal number = new BigDecimal(cell.replace(',', '.'));
            return grouped ? List.of(number, whole(cell)) : List.of(number);
        }
        if (grouped) {
            return List.of(whole(cell));
        }
        Matcher parts = GROUPED_WITH_FRACTION.matcher(cell);
        return parts.matches()
                        && GROUPED.matcher(parts.group(1)).matches()
                        && !parts.group(1).contains(parts.group(2))
                ? List.of(new BigDecimal(whole(parts.group(1)) + "." + parts.group(3)))
                : List.of();
    }

    private static boolean hasOneKindOfMark(String cell) {
        return cell.chars()
                        .filter(letter -> !Character.isDigit(letter))
                        .distinct()
                        .count()
                == 1;
    }

    private static BigDecimal whole(String grouped) {
        return new BigDecimal(grouped.replaceAll("\\D", ""));
    }
}
