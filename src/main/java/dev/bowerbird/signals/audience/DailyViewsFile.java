package dev.bowerbird.signals.audience;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a table with a row for each video and day, such as YouTube Studio's "Chart data.csv". */
public final class DailyViewsFile {
    private static final WordList DATE = WordList.named("columns-date");
    private static final WordList TITLE = WordList.named("columns-title");
    private static final WordList VIEWS = WordList.named("columns-views");
    private static final WordList ENGAGED = WordList.named("columns-engaged");
    private static final WordList COUNT = WordList.named("columns-count");
    private static final WordList TOTAL = WordList.named("total-rows");

    private DailyViewsFile() {}

    public static List<DailyViews> read(Download file) {
        Table table = Table.withColumn(Table.text(file), DATE).orElseThrow(() -> lacks("Date"));
        int date = table.column(DATE).orElseThrow(() -> lacks("Date"));
        int title = table.column(TITLE).orElseThrow(() -> lacks("Video title"));
        int views = Stream.of(VIEWS, ENGAGED, COUNT)
                .flatMapToInt(names -> table.column(names).stream())
                .findFirst()
                .orElseThrow(() -> lacks("Views"));
        List<Table.Row> rows = table.rows().stream()
                .filter(row -> !TOTAL.has(row.cell(0)))
                .filter(row -> Numerals.count(row.cell(views)).isPresent())
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("it has no rows with a number of views. Export it again.");
        }
        DayColumn days =
                DayColumn.of(rows.stream().map(row -> row.cell(date)).distinct().toList());
        Map<String, String> subjects = new HashMap<>();
        Map<String, Map<LocalDate, Long>> bySubject = new TreeMap<>();
        for (Table.Row row : rows) {
            bySubject
                    .computeIfAbsent(
                            subjects.computeIfAbsent(row.cell(title), PlainText::subject), _ -> new HashMap<>())
                    .merge(
                            days.day(row.cell(date)).orElseThrow(() -> noDate(row, date)),
                            Numerals.count(row.cell(views)).orElseThrow(),
                            Long::sum);
        }
        bySubject.remove("");
        return bySubject.entrySet().stream()
                .map(subject -> new DailyViews(subject.getKey(), subject.getValue()))
                .toList();
    }

    private static BadInputException noDate(Table.Row row, int column) {
        return new BadInputException(
                "\"%.40s\" on line %d is not a date. Write it as 2027-01-31.".formatted(row.cell(column), row.line()));
    }

    private static BadInputException lacks(String column) {
        return new BadInputException(("it has no \"%s\" column. In YouTube Studio's advanced mode, chart Views by "
                        + "content and by day, export, and use \"Chart data.csv\".")
                .formatted(column));
    }
}
