package dev.bowerbird.harness.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class IntakeTest {
    private static final LocalDate UPLOADED = LocalDate.of(2026, 3, 1);
    private static final Observation BLANK = Observation.blank("main", "abcdefghiJ1");

    private static ExportRow row(@Nullable LocalDate day, @Nullable Double apv, long views) {
        return new ExportRow(BLANK.videoId(), day, apv, 0.5, "Tides", 30.0, views, views / 2, 2);
    }

    private static Intake.Result after(int days, ExportRow row, Observation known) {
        return new Intake(UPLOADED.plusDays(days), ZoneOffset.UTC, true).apply(row, known);
    }

    @Test
    void aVideoIsReadFromItsThirdDayWithItsAgeAndViews() {
        Intake.Result young = after(2, row(UPLOADED, 0.8, 100), BLANK);

        assertThat(young.whySkipped()).contains("Export it again from 2026-03-04");
        assertThat(young.video()).isEqualTo(BLANK.described("Tides", UPLOADED, 30.0));
        assertThat(after(3, row(UPLOADED, 0.8, 100), BLANK).video().measures())
                .extracting(Measure::kind, Measure::value, Measure::views, Measure::ageDays)
                .containsExactly(tuple(Measure.Kind.APV, 0.8, 50L, 3), tuple(Measure.Kind.VSA, 0.5, 100L, 3));
    }

    @Test
    void theSameFileOnALaterDayChangesNothing() {
        Observation first = after(5, row(UPLOADED, 0.8, 100), BLANK).video();

        assertThat(after(9, row(UPLOADED, 0.8, 100), first)).isEqualTo(new Intake.Result(first, null));
    }

    @Test
    void onlyANewerExportReplacesFigures() {
        Observation known = after(10, row(UPLOADED, 0.8, 100), BLANK).video();
        Intake.Result earlier = after(5, row(UPLOADED, 0.9, 200), known);
        Intake.Result fewerViews = after(20, row(UPLOADED, 0.9, 60), known);

        assertThat(earlier.video()).isEqualTo(known);
        assertThat(earlier.whySkipped()).contains("newer export, of 2026-03-11");
        assertThat(fewerViews.video()).isEqualTo(known);
        assertThat(fewerViews.whySkipped()).contains("more views (100)");
        assertThat(after(20, row(UPLOADED, 0.9, 200), known).video().measures().getFirst())
                .extracting(Measure::value, Measure::ageDays)
                .containsExactly(0.9, 20);
    }

    @Test
    void twoExportsWithOneMeasureEachMakeAFitness() {
        Observation half = after(10, row(UPLOADED, null, 100), BLANK).video();

        assertThat(half.fitness()).isEmpty();
        assertThat(after(9, row(UPLOADED, 0.7, 90), half).video().fitness())
                .hasValueSatisfying(fitness -> assertThat(fitness.value()).isEqualTo(0.6));
    }

    @Test
    void aVideoWithoutADateAmongDatedOnesIsNotPublic() {
        Intake.Result result = after(10, row(null, 0.8, 100), BLANK);

        assertThat(result.whySkipped()).contains("not public");
        assertThat(result.video().measures()).isEmpty();
    }

    @Test
    void aDateFromElsewhereDoesNotMakeItPublic() {
        Observation planned = BLANK.described("Tides", UPLOADED, 30.0);

        assertThat(after(10, row(null, 0.8, 100), planned).video().measures()).isEmpty();
    }
}
