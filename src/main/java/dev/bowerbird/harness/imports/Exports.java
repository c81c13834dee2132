package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.harness.imports.ExportFiles.Sheet;
import dev.bowerbird.signals.audience.DailyViews;
import dev.bowerbird.signals.audience.DailyViewsFile;
import dev.bowerbird.signals.audience.Table;
import dev.bowerbird.signals.text.PlainText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads an export from YouTube Studio. Its files are told apart by their headers, as their names are translated. */
public final class Exports {
    private static final String GIVE_THE_TABLE =
            "Give \"Table data.csv\" (in Studio's language) from the same export, or the whole zip.";
    private static final String IS_THE_CHART = "it is the chart's data, with a row for each day. " + GIVE_THE_TABLE;
    private static final String IS_THE_TOTALS = "it has totals by day, and no videos. " + GIVE_THE_TABLE;
    private static final String IS_OF_SEARCHES =
            "it lists search terms, not videos. Name its table as search_log under signals in studio.yaml.";
    private static final String HAS_NO_IDS =
            "it has no column of video ids. In Studio's advanced mode, break the table down by \"Content\", and export again.";
    private static final String HAS_NO_HEADER =
            "it has no header of a Studio export, such as \"Content\" and \"Stayed to watch\". Give the zip as Studio made it; if that fails, export it with Studio in English.";

    private sealed interface Seen {}

    private record Videos(String name, Table table) implements Seen {}

    /** A chart or the totals come with every export, so any other file says more about what went wrong. */
    private record Other(Sheet sheet, String whyNot, boolean byDay) implements Seen {}

    private Exports() {}

    /**
     * Blocks, and needs no database.
     *
     * @param path a CSV file, a zip or a folder
     * @param name what the owner calls it
     */
    public static Export read(Path path, String name) {
        try {
            List<Seen> seen = ExportFiles.in(path).stream().map(Exports::look).toList();
            List<Other> others = only(Other.class, seen);
            return VideoTable.read(theTable(only(Videos.class, seen), others)).with(dailyViews(others));
        } catch (BadInputException e) {
            throw new BadInputException("%s cannot be imported: %s".formatted(PlainText.line(name), e.getMessage()), e);
        }
    }

    /** A stray file that cannot be read must not spoil the table beside it. */
    private static Seen look(Sheet sheet) {
        try {
            return look(sheet, Table.text(sheet.content()));
        } catch (BadInputException e) {
            return new Other(sheet, String.valueOf(e.getMessage()), false);
        }
    }

    private static Seen look(Sheet sheet, String text) {
        if (text.isBlank()) {
            return new Other(sheet, "it is empty. Export it again.", false);
        }
        Optional<Table> table =
                Table.under(text, Columns::isHeader).or(() -> Table.under(text, Columns::startsWithTheDay));
        Optional<Columns> columns = table.map(Columns::new);
        boolean hasVideos =
                columns.filter(found -> found.has(Columns.Field.VIDEO)).isPresent();
        if (columns.filter(Columns::isByDay).isPresent()) {
            return new Other(sheet, hasVideos ? IS_THE_CHART : IS_THE_TOTALS, true);
        }
        if (hasVideos) {
            return new Videos(sheet.name(), table.orElseThrow());
        }
        if (text.contains("YT_SEARCH.")) {
            return new Other(sheet, IS_OF_SEARCHES, false);
        }
        return new Other(sheet, table.isPresent() ? HAS_NO_IDS : HAS_NO_HEADER, false);
    }

    private static Table theTable(List<Videos> tables, List<Other> others) {
        if (tables.size() > 1) {
            throw new BadInputException("it holds several tables of videos (%s). Import them one at a time."
                    .formatted(tables.stream().map(Videos::name).collect(Collectors.joining(", "))));
        }
        if (tables.isEmpty()) {
            throw new BadInputException(others.stream()
                    .min(Comparator.comparing(Other::byDay))
                    .orElseThrow()
                    .whyNot());
        }
        return tables.getFirst().table();
    }

    private static List<DailyViews> dailyViews(List<Other> others) {
        for (Other other : others) {
            try {
                if (other.byDay()) {
                    return DailyViewsFile.read(other.sheet().content());
                }
            } catch (BadInputException showsNoViewsByVideo) {
                // It is the totals, or a chart of another metric. The table does without.
            }
        }
        return List.of();
    }

    private static <T extends Seen> List<T> only(Class<T> kind, List<Seen> seen) {
        return seen.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
