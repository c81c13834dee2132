package dev.bowerbird.signals.audience;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.signals.text.PlainText;
import dev.bowerbird.signals.text.WordList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a log of searches: one to a line, a table with a header, or YouTube Studio's export of search terms. */
public final class SearchLog {
    private static final WordList QUERY = WordList.named("columns-query");
    private static final WordList COUNT = WordList.named("columns-count");
    private static final WordList TOTAL = WordList.named("total-rows");

    /** Studio writes this before each term, in every language. */
    private static final String STUDIO_MARK = "YT_SEARCH.";

    private static final Pattern COUNTED_LINE = Pattern.compile("\"?(.{1,300}?)\"? ?[,;\\t|] ?(\\d[\\d,.]{0,14})");

    private SearchLog() {}

    public static List<Search> read(Download file) {
        String text = Table.text(file);
        return Table.withColumn(text, QUERY)
                .or(() -> Table.withColumn(text, COUNT)
                        .filter(table -> table.header().size() > 1))
                .map(SearchLog::ofTable)
                .orElseGet(() -> ofLines(text));
    }

    private static List<Search> ofTable(Table table) {
        OptionalInt count = table.column(COUNT);
        if (table.rows().stream().anyMatch(row -> row.cell(0).startsWith(STUDIO_MARK))) {
            return table.rows().stream()
                    .filter(row -> row.cell(0).startsWith(STUDIO_MARK))
                    .map(row -> new Search(row.cell(0).substring(STUDIO_MARK.length()), count(row, count)))
                    .toList();
        }
        int query = table.column(QUERY)
                .orElseThrow(
                        () -> new BadInputException("it has no column of search terms. Head that column \"query\"."));
        return table.rows().stream()
                .filter(row -> !TOTAL.has(row.cell(0)) && !QUERY.has(row.cell(query)))
                .map(row -> new Search(row.cell(query), count(row, count)))
                .toList();
    }

    /** A row without a count stands for one search. */
    private static long count(Table.Row row, OptionalInt column) {
        String cell = column.isEmpty() ? "" : row.cell(column.getAsInt());
        return cell.isEmpty()
                ? 1
                : Numerals.count(cell)
                        .orElseThrow(() -> new BadInputException(
                                "the count \"%.40s\" is not a number. Mend it, or leave it empty.".formatted(cell)));
    }

    /** Numbers at the ends of lines are counts only if most lines have one: "moon landing, 1969" is a query. */
    private static List<Search> ofLines(String text) {
        List<String> lines = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("# "))
                .toList();
        boolean counted = lines.stream().filter(COUNTED_LINE.asMatchPredicate()).count() * 2 > lines.size();
        return lines.stream()
                .map(line -> {
                    Matcher parts = COUNTED_LINE.matcher(line);
                    return counted && parts.matches()
                            ? new Search(
                                    PlainText.line(parts.group(1)),
                                    Numerals.count(parts.group(2)).orElse(1))
                            : new Search(PlainText.line(line), 1);
                })
                .toList();
    }
}
