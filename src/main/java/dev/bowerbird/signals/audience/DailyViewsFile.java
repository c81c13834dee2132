package dev.bowerbird.signals.audience;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import dev.bowerbird.signals.web.Download;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a table with a row for each video and day, such as YouTube Studio's "Chart data.csv". */
public final class DailyViewsFile {
    private static final WordList DATE = WordList.named("columns-date");
    private static final WordList TITLE = WordList.named("columns-title");
    private static final WordList VIEWS = WordList.named("columns-count");
    private static final WordList TOTAL = WordList.named("total-rows");

    private DailyViewsFile() {}

    public static List<DailyViews> read(Download file) {
        Table table = Table.withColumn(Table.text(file), DATE).orElseThrow(() -> lacks("Date"));
        int date = table.column(DATE).orElseThrow(() -> lacks("Date"));
        int title = table.column(TITLE).orElseThrow(() -> lacks("Video title"));
        int views = table.column(VIEWS).orElseThrow(() -> lacks("Views"));
        List<List<String>> rows = table.rows().stream()
                .filter(row -> !TOTAL.has(row.getFirst()))
                .filter(row -> Table.count(Table.cell(row, views)).isPresent())
                .toList();
        if (rows.isEmpty()) {
            throw new BadInputException("it has no rows with a number of views. Export it again.");
        }
        Map<String, LocalDate> days = DayColumn.read(
                rows.stream().map(row -> Table.cell(row, date)).distinct().toList());
        Map<String, String> subjects = new HashMap<>();
        Map<String, Map<LocalDate, Long>> bySubject = new TreeMap<>();
        for (List<String> row : rows) {
            bySubject
                    .computeIfAbsent(
                            subjects.computeIfAbsent(Table.cell(row, title), PlainText::subject), _ -> new HashMap<>())
                    .merge(
                            days.get(Table.cell(row, date)),
                            Table.count(Table.cell(row, views)).orElseThrow(),
                            Long::sum);
        }
        bySubject.remove("");
        return bySubject.entrySet().stream()
                .map(subject -> new DailyViews(subject.getKey(), subject.getValue()))
                .toList();
    }

    private static BadInputException lacks(String column) {
        return new BadInputException(("it has no \"%s\" column. In YouTube Studio's advanced mode, chart Views by "
                        + "content and by day, export, and use \"Chart data.csv\".")
                .formatted(column));
    }
}
