package dev.bowerbird.web.calibration;

import dev.bowerbird.judging.calibration.statistics.Estimate;
import io.quarkus.qute.TemplateExtension;
import java.util.Objects;

/** An estimate in two parts, for a table's cell. Templates call these as if they were its own methods. */
@TemplateExtension
class EstimateParts {
    private EstimateParts() {}

    static String point(Estimate estimate) {
        return twoPlaces(Objects.requireNonNull(estimate.value()));
    }

    static String interval(Estimate estimate) {
        return twoPlaces(Objects.requireNonNull(estimate.low())) + " to "
                + twoPlaces(Objects.requireNonNull(estimate.high()));
    }

    /** Whether its interval leaves out 0. */
    static boolean clear(Estimate estimate) {
        return estimate.surelyAbove(0) || estimate.surelyBelow(0);
    }

    static String twoPlaces(Double number) {
        return Estimate.twoPlaces(number).replace('-', '−');
    }
}
