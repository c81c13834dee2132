package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.harness.imports.Columns.Field;
import dev.bowerbird.signals.audience.DayColumn;
import dev.bowerbird.signals.audience.Numerals;
import dev.bowerbird.signals.audience.Table;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows under one header. */
final class RowReader {
    private static final WordList TOTAL = WordList.named("total-rows");
    private static final Pattern NOTHING = Pattern.compile("(?i)[-–—]*|#?n/?a|null|nan|none");
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{1,3}):)?(\\d{1,3}):(\\d\\d)");

    /** Why one row cannot be used. The others still can. */
    static final class Unusable extends Exception {
        Unusable(String reason) {
            super(reason, null, false, false);
        }
    }

    private final Table table;
    private final Columns columns;
    private final DayColumn days;
    private final Percentages percentages;

    RowReader(Table table, Columns columns) {
        this.table = table;
        this.columns = columns;
        this.days = DayColumn.of(cellsOf(Field.PUBLISHED));
        this.percentages = new Percentages(Stream.concat(cellsOf(Field.APV).stream(), cellsOf(Field.VSA).stream())
                .toList());
        Stream.of(Field.APV, Field.VSA)
                .forEach(field -> Percentages.requireHundredths(cellsOf(field), field.heading()));
    }

    /** Empty for the row of sums. */
    Optional<ExportRow> read(Table.Row row) throws Unusable {
        String first = cell(row, Field.VIDEO);
        if (TOTAL.has(first) || (first.isEmpty() && TOTAL.has(row.cell(0)))) {
            return Optional.empty();
        }
        String id = VideoIds.in(first).orElseThrow(() -> new Unusable(whyNoId(row, first)));
        requireInStep(row);
        Double vsa = share(row, Field.VSA);
        if (vsa != null && vsa > 1) {
            throw new Unusable("\"Stayed to watch\" cannot be over 100%%, but is %s.".formatted(cell(row, Field.VSA)));
        }
        return Optional.of(new ExportRow(
                id,
                day(row),
                share(row, Field.APV),
                vsa,
                PlainText.topic(cell(row, Field.TITLE)),
                seconds(cell(row, Field.LENGTH)),
                count(row, Field.VIEWS),
                count(row, Field.ENGAGED),
                row.line()));
    }

    private static String whyNoId(Table.Row row, String cell) {
        if (VideoIds.isSpreadsheetError(cell)) {
            return "A spreadsheet has turned its id into %.20s. Import the file as Studio made it.".formatted(cell);
        }
        List<String> filled =
                row.cells().stream().filter(text -> !text.isBlank()).toList();
        if (filled.size() == 1 && filled.getFirst().contains("500")) {
            return "Studio stops at 500 videos. For the others, export again with a filter on the publish date.";
        }
        return cell.isEmpty() ? "It has no video id." : "\"%.40s\" is not a video's id.".formatted(cell);
    }

    /** A comma that lost its quotes moves every later figure into the wrong column. */
    private void requireInStep(Table.Row row) throws Unusable {
        int expected = table.header().size();
        if (row.cells().stream().skip(expected).anyMatch(cell -> !cell.isBlank())) {
            throw new Unusable("It has %d cells under %d headings, so its figures may have slipped."
                    .formatted(row.cells().size(), expected));
        }
    }

    private @Nullable LocalDate day(Table.Row row) throws Unusable {
        String cell = cell(row, Field.PUBLISHED);
        return NOTHING.matcher(cell).matches()
                ? null
                : days.day(cell).orElseThrow(() -> unreadable(Field.PUBLISHED, cell, "date"));
    }

    private @Nullable Double share(Table.Row row, Field field) throws Unusable {
        if (filled(row, field).distinct().count() > 1) {
            throw new BadInputException("two columns are headed \"%s\", and differ on line %d. Delete one."
                    .formatted(field.heading(), row.line()));
        }
        String cell = cell(row, field);
        return NOTHING.matcher(cell).matches()
                ? null
                : percentages.share(cell, row.line()).orElseThrow(() -> unreadable(field, cell, "percentage"));
    }

    /** Studio leaves the cell empty for a video that nobody watched. */
    private @Nullable Long count(Table.Row row, Field field) throws Unusable {
        if (!columns.has(field)) {
            return null;
        }
        String cell = cell(row, field);
        return NOTHING.matcher(cell).matches()
                ? 0
                : Numerals.count(cell).orElseThrow(() -> unreadable(field, cell, "count"));
    }

    /** No result rests on the length, so a row does without one that cannot be read. */
    private static @Nullable Double seconds(String cell) {
        Matcher clock = CLOCK.matcher(cell);
        if (clock.matches()) {
            int hours = clock.group(1) == null ? 0 : Integer.parseInt(clock.group(1));
            return hours * 3600.0 + Integer.parseInt(clock.group(2)) * 60.0 + Integer.parseInt(clock.group(3));
        }
        return Numerals.count(cell).stream()
                .asDoubleStream()
                .boxed()
                .findFirst()
                .orElse(null);
    }

    private static Unusable unreadable(Field field, String cell, String kind) {
        return new Unusable("\"%.40s\" under \"%s\" is not a %s.".formatted(cell, field.heading(), kind));
    }

    private String cell(Table.Row row, Field field) {
        return filled(row, field).findFirst().orElse("");
    }

    private Stream<String> filled(Table.Row row, Field field) {
        return columns.of(field).stream().map(row::cell).filter(cell -> !cell.isEmpty());
    }

    private List<String> cellsOf(Field field) {
        return columns.of(field).stream()
                .flatMap(column -> table.filled(column).stream())
                .toList();
    }
}
