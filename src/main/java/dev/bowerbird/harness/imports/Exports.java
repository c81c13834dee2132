package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.harness.imports.ExportFiles.Sheet;
import dev.bowerbird.signals.audience.DailyViews;
import dev.bowerbird.signals.audience.DailyViewsFile;
import dev.bowerbird.signals.audience.Table;
import dev.bowerbird.signals.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads an export from YouTube Studio. Its files are told apart by their headers, as their names are translated. */
public final class Exports {
    private static final String GIVE_THE_TABLE =
            "Give \"Table data.csv\" (in Studio's language) from the same export, or the whole zip.";

    /** In the order in which they say most about what went wrong. */
    private enum Kind {
        VIDEOS,
        CHART,
        TOTALS,
        SEARCHES,
        OTHER_REPORT,
        UNKNOWN
    }

    private record Seen(Sheet sheet, Kind kind, @Nullable Table table) {}

    private Exports() {}

    /**
     * Blocks, and needs no database.
     *
     * @param path a CSV file, a zip or a folder
     * @param name what the owner calls it
     */
    public static Export read(Path path, String name) {
        try {
            List<Sheet> sheets = ExportFiles.in(path);
            List<Seen> seen = sheets.stream().map(Exports::look).toList();
            return VideoTable.read(theTable(seen)).with(dailyViews(seen));
        } catch (BadInputException e) {
            throw new BadInputException(
                    "%s cannot be imported: %s".formatted(PlainText.topic(name), e.getMessage()), e);
        }
    }

    private static Seen look(Sheet sheet) {
        String text = Table.text(sheet.content());
        if (text.isBlank() && sheet.name().isEmpty()) {
            throw new BadInputException("it is empty. Export it again.");
        }
        Optional<Table> table = Table.under(text, Columns::isHeader);
        if (table.isEmpty()) {
            boolean byDay = Table.under(text, Columns::startsWithTheDay).isPresent();
            return new Seen(
                    sheet, byDay ? Kind.TOTALS : text.contains("YT_SEARCH.") ? Kind.SEARCHES : Kind.UNKNOWN, null);
        }
        Columns columns = new Columns(table.get());
        if (columns.isByDay()) {
            return new Seen(sheet, columns.has(Columns.Field.VIDEO) ? Kind.CHART : Kind.TOTALS, null);
        }
        if (columns.has(Columns.Field.VIDEO)) {
            return new Seen(sheet, Kind.VIDEOS, table.get());
        }
        return new Seen(sheet, text.contains("YT_SEARCH.") ? Kind.SEARCHES : Kind.OTHER_REPORT, null);
    }

    private static Table theTable(List<Seen> seen) {
        List<Seen> tables = seen.stream().filter(one -> one.table() != null).toList();
        if (tables.size() > 1) {
            throw new BadInputException("it holds several tables of videos (%s). Import them one at a time."
                    .formatted(tables.stream().map(one -> one.sheet().name()).collect(Collectors.joining(", "))));
        }
        Table table = tables.isEmpty() ? null : tables.getFirst().table();
        if (table != null) {
            return table;
        }
        Kind nearest = seen.stream().map(Seen::kind).sorted().findFirst().orElseThrow();
        throw new BadInputException(
                switch (nearest) {
                    case CHART -> "it is the chart's data, with a row for each day. " + GIVE_THE_TABLE;
                    case TOTALS -> "it has totals by day, and no videos. " + GIVE_THE_TABLE;
                    case SEARCHES ->
                        "it lists search terms, not videos. Name its table as search_log under signals in studio.yaml.";
                    case OTHER_REPORT ->
                        "it has no column of video ids. In Studio's advanced mode, break the table down by \"Content\", and export again.";
                    case VIDEOS, UNKNOWN ->
                        "it has no header of a Studio export, such as \"Content\", \"Average percentage viewed\" and \"Stayed to watch\". Give the zip as Studio made it; if that fails, export it with Studio in English.";
                });
    }

    private static List<DailyViews> dailyViews(List<Seen> seen) {
        try {
            return seen.stream()
                    .filter(one -> one.kind() == Kind.CHART)
                    .findFirst()
                    .map(chart -> DailyViewsFile.read(chart.sheet().content()))
                    .orElse(List.of());
        } catch (BadInputException showsNoViews) {
            // The chart can show any metric, and the table does without it.
            return List.of();
        }
    }
}
