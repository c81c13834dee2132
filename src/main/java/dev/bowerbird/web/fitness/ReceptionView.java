package dev.bowerbird.web.fitness;

import dev.bowerbird.harness.refresh.Results;
import dev.bowerbird.harness.retention.Retention;
import org.jspecify.annotations.Nullable;

/**
 * How viewers took one video, for its item's page.
 *
 * @param chart null without a retention curve
 */
public record ReceptionView(Graded video, @Nullable RetentionChart chart) {

    public static ReceptionView of(Results.Reception reception) {
        Retention retention = reception.retention();
        return new ReceptionView(
                new Graded(reception.result()), retention == null ? null : new RetentionChart(retention));
    }
}
