package dev.bowerbird.harness.imports;

import dev.bowerbird.signals.audience.DailyViews;
import java.util.List;

/**
 * What an export from YouTube Studio says.
 *
 * @param rows one for each video
 * @param dailyViews from the chart that came with the table, if that shows views
 */
public record Export(List<ExportRow> rows, List<Skipped> skipped, List<String> notes, List<DailyViews> dailyViews) {
    Export with(List<DailyViews> chart) {
        return new Export(rows, skipped, notes, chart);
    }
}
