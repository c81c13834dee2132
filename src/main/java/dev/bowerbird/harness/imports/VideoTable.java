package dev.bowerbird.harness.imports;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.harness.imports.Columns.Field;
import dev.bowerbird.signals.audience.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the table of an export, which has a row for each video. */
final class VideoTable {
    private static final int MOST_ROWS = 20_000;
    private static final String HOW_TO_ADD =
            "In Studio's advanced mode, add %s with the + above the table, and export again.";

    private final List<ExportRow> rows = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private VideoTable() {}

    static Export read(Table table) {
        if (table.rows().size() > MOST_ROWS) {
            throw new BadInputException("it has over %d rows. Import it in parts.".formatted(MOST_ROWS));
        }
        List<Table> parts = table.parts(Columns::isHeader);
        List<Columns> layouts = parts.stream().map(Columns::new).toList();
        if (layouts.stream().noneMatch(columns -> columns.has(Field.APV) || columns.has(Field.VSA))) {
            throw neitherMeasure(layouts.getFirst());
        }
        VideoTable read = new VideoTable();
        for (int part = 0; part < parts.size(); part++) {
            read.add(parts.get(part), layouts.get(part));
        }
        return read.export();
    }

    private static BadInputException neitherMeasure(Columns columns) {
        String renaming =
                columns.otherPercentages().isEmpty() ? "" : " If they are there under other names, give them these.";
        return new BadInputException("it has neither measure of fitness. "
                + HOW_TO_ADD.formatted("the columns \"Average percentage viewed\" and \"Stayed to watch\"")
                + renaming);
    }

    private void add(Table part, Columns columns) {
        if (columns.isByDay()) {
            part.rows().forEach(row -> skipped.add(new Skipped(row.line(), "It gives one day, not a whole video.")));
            return;
        }
        notes.addAll(columns.notes());
        Stream.of(Field.APV, Field.VSA)
                .filter(measure -> !columns.has(measure))
                .forEach(measure -> notes.add("The column \"%s\" is missing, and fitness needs it. %s"
                        .formatted(measure.heading(), HOW_TO_ADD.formatted("it"))));
        if (!columns.has(Field.PUBLISHED)) {
            notes.add("The column \"Video publish time\" is missing, so the videos' ages are unknown.");
        }
        if (!columns.has(Field.VIEWS) && !columns.has(Field.ENGAGED)) {
            notes.add("The column \"Views\" is missing, so figures that rest on a few plays cannot be told apart.");
        }
        RowReader reader = new RowReader(part, columns);
        for (Table.Row row : part.rows()) {
            try {
                reader.read(row).ifPresent(rows::add);
            } catch (RowReader.Unusable unusable) {
                skipped.add(new Skipped(row.line(), String.valueOf(unusable.getMessage())));
            }
        }
    }

    /** A video's rows may cover periods that overlap, so they cannot be added up. The one with most views stands. */
    private Export export() {
        Map<String, ExportRow> byVideo = new LinkedHashMap<>();
        rows.forEach(
                row -> byVideo.merge(row.videoId(), row, (first, next) -> plays(next) > plays(first) ? next : first));
        for (ExportRow row : rows) {
            int kept = byVideo.getOrDefault(row.videoId(), row).line();
            if (kept != row.line()) {
                skipped.add(new Skipped(
                        row.line(),
                        "%s is also on line %d, which has no fewer views and is used.".formatted(row.videoId(), kept)));
            }
        }
        skipped.sort(Comparator.comparingInt(Skipped::line));
        if (byVideo.isEmpty()) {
            throw new BadInputException(
                    skipped.isEmpty()
                            ? "it lists no video. Choose a longer period in Studio, and export again."
                            : "none of its rows can be read. Line %d: %s"
                                    .formatted(
                                            skipped.getFirst().line(),
                                            skipped.getFirst().reason()));
        }
        return new Export(List.copyOf(byVideo.values()), List.copyOf(skipped), List.copyOf(notes), List.of());
    }

    private static long plays(ExportRow row) {
        return Objects.requireNonNullElse(row.plays(), 0L);
    }
}
