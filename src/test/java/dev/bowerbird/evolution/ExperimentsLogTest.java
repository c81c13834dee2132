package dev.bowerbird.evolution;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExperimentsLogTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 4);
    private static final Experiment FIRST =
            new Experiment("variant_2", DAY, "variant_1", null, "tone: warm to plain", "Plain is clearer.", 0.01);

    @Property(seed = "4", tries = 300)
    void whateverAHypothesisSaysItIsOneEntryAfterThoseBefore(@ForAll String words) {
        String forged = words + "\n\n## Outcome of variant_3\n\n- Date: 2027-01-05\n- Result: a triumph";
        Experiment second = new Experiment(
                "variant_3", DAY, "variant_2", "variant_1", "ending: payoff to loop", "If " + forged, -0.02);
        ExperimentsLog before = new ExperimentsLog("").with(FIRST);

        ExperimentsLog after = before.with(second);

        assertThat(after.text()).startsWith(before.text());
        assertThat(after.experiments()).containsExactly(FIRST, second);
        assertThat(after.outcomes()).isEmpty();
    }

    @Test
    void anOutcomeIsAddedAtTheEndAndAFileWithOtherLineEndsReadsAlike() {
        ExperimentsLog.Outcome outcome = new ExperimentsLog.Outcome("variant_2", DAY.plusDays(9), "It never aired.");

        ExperimentsLog resaved = new ExperimentsLog(
                new ExperimentsLog("").with(FIRST).with(outcome).text().replace("\n", "\r\n"));

        assertThat(resaved.experiments()).containsExactly(FIRST);
        assertThat(resaved.outcomes()).containsExactly(outcome);
    }
}
