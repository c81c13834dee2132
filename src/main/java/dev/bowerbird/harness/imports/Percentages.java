package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Digits;
import dev.bowerbird.signals.audience.Numerals;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a table's percentages. Whether 1,234 has a decimal comma is told by the others. */
final class Percentages {
    /** No real channel has this many figures that are all so small. */
    private static final int FEWEST_TO_SUSPECT = 3;

    private static final double LARGEST_FRACTION = 3;

    private final Set<Character> decimalMarks;

    Percentages(List<String> cells) {
        decimalMarks = cells.stream()
                .map(Percentages::bare)
                .filter(cell -> Numerals.readings(cell).size() == 1)
                .filter(cell -> Numerals.readings(cell).getFirst().scale() > 0)
                .map(Percentages::lastMark)
                .collect(Collectors.toSet());
    }

    /** Refuses a column in which a spreadsheet has turned 75% into 0.75. */
    static void requireHundredths(List<String> cells, String heading) {
        List<Double> figures = cells.stream()
                .flatMap(cell -> Numerals.readings(cell).stream().limit(1))
                .map(BigDecimal::doubleValue)
                .filter(figure -> figure > 0)
                .toList();
        if (figures.size() >= FEWEST_TO_SUSPECT && figures.stream().allMatch(figure -> figure <= LARGEST_FRACTION)) {
            throw new BadInputException(
                    "its figures for \"%s\", such as %s, could be fractions or percentages. Write 75%% as 75, or with its %% sign."
                            .formatted(heading, figures.getFirst()));
        }
    }

    /** 1.0 is 100%. Empty when the cell is no number. */
    Optional<Double> share(String cell, int line) {
        String number = bare(cell);
        List<BigDecimal> readings = Numerals.readings(number);
        if (readings.size() > 1 && decimalMarks.size() != 1) {
            throw new BadInputException("%s on line %d could be %s or %s. Write it with two decimals."
                    .formatted(cell, line, readings.getFirst(), readings.getLast()));
        }
        boolean thousands = readings.size() > 1 && !decimalMarks.contains(lastMark(number));
        return readings.stream()
                .skip(thousands ? 1 : 0)
                .findFirst()
                .map(percent -> percent.movePointLeft(2).doubleValue());
    }

    private static String bare(String cell) {
        return Digits.plain(cell).replace("%", "").strip();
    }

    private static char lastMark(String number) {
        return number.lastIndexOf(',') > number.lastIndexOf('.') ? ',' : '.';
    }
}
