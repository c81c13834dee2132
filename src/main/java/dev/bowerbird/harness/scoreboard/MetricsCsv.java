package dev.bowerbird.harness.scoreboard;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The scoreboard as a spreadsheet. An unknown figure is an empty cell. */
public final class MetricsCsv {
    public static final String NAME = "metrics.csv";

    private static final String HEADER =
            "video_id,upload_date,variant_id,genome_hash,parent_genome,APV,VSA,fitness,channel_status";
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");
    private static final int DECIMALS = 6;

    private MetricsCsv() {}

    public static String of(List<Row> rows) {
        return Stream.concat(Stream.of(HEADER), rows.stream().map(MetricsCsv::line))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String line(Row row) {
        return CSVFormat.RFC4180.format(
                text(row.videoId()),
                row.uploadDate(),
                text(row.variantId()),
                text(row.genomeHash()),
                text(row.parentGenome()),
                number(row.apv()),
                number(row.vsa()),
                number(row.fitness()),
                row.channelStatus().label());
    }

    /** One video id in 64 begins with a hyphen, which a spreadsheet would take for a formula. */
    private static String text(@Nullable String value) {
        if (value == null) {
            return "";
        }
        return FORMULA.matcher(value).lookingAt() ? "'" + value : value;
    }

    private static String number(@Nullable Double value) {
        return value == null
                ? ""
                : BigDecimal.valueOf(value)
                        .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
