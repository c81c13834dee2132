package dev.bowerbird.web.imports;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.imports.ExportFiles;
import dev.bowerbird.harness.imports.ExportRow;
import dev.bowerbird.harness.imports.ProposedLink;
import dev.bowerbird.harness.imports.Receipt;
import dev.bowerbird.harness.imports.Skipped;
import dev.bowerbird.web.page.Notice;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The Imports page. It has a receipt or a refusal only in answer to a file. */
@RegisterForReflection
public record ImportsView(
        List<ProposedLink> links,
        @Nullable Receipt receipt,
        @Nullable Notice refusal) {
    private static final int MOST_VIDEOS_SHOWN = 10;
    private static final int MOST_SKIPPED_SHOWN = 100;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

    public List<ExportRow> firstRows() {
        return receipt == null
                ? List.of()
                : receipt.rows().stream().limit(MOST_VIDEOS_SHOWN).toList();
    }

    public List<Skipped> firstSkipped() {
        return receipt == null
                ? List.of()
                : receipt.skipped().stream().limit(MOST_SKIPPED_SHOWN).toList();
    }

    public int mostMegabytes() {
        return ExportFiles.MOST_MEGABYTES;
    }

    public int fewestViews() {
        return Fitness.FEWEST_VIEWS;
    }

    public String figure(Number count) {
        return String.format(Locale.ENGLISH, "%,d", count.longValue());
    }

    public String counted(Number count, String noun) {
        return figure(count) + " " + noun + (count.longValue() == 1 ? "" : "s");
    }

    public String percent(@Nullable Double share) {
        return share == null ? "–" : String.format(Locale.ENGLISH, "%.1f%%", 100 * share);
    }

    public String day(@Nullable LocalDate date) {
        return date == null ? "no date" : DAY.format(date);
    }

    public String length(@Nullable Double seconds) {
        return seconds == null ? "length unknown" : Math.round(seconds) + " s";
    }
}
