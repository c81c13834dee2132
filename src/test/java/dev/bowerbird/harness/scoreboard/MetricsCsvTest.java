package dev.bowerbird.harness.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class MetricsCsvTest {
    @Test
    void unknownIsEmptyAndNoCellIsAFormula() {
        LocalDate day = LocalDate.parse("2027-03-01");

        String csv = MetricsCsv.of(List.of(
                new Row("aB3dE5gH7jK", day, "variant_1", "abc", "def", 1.2, 0.1 + 0.2, 0.75, ChannelStatus.ACTIVE),
                new Row("-B3dE5gH7jK", day, "=SUM(1,2)", "abc", null, null, 0.0, null, ChannelStatus.NO_DATA)));

        assertThat(csv).isEqualTo("""
                video_id,upload_date,variant_id,genome_hash,parent_genome,APV,VSA,fitness,channel_status
                aB3dE5gH7jK,2027-03-01,variant_1,abc,def,1.2,0.3,0.75,active
                '-B3dE5gH7jK,2027-03-01,"'=SUM(1,2)",abc,,,0,,no_data
                """);
    }
}
