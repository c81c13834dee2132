package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Decision;
import dev.bowerbird.item.scores.Scorecard;
import java.time.Instant;
import java.util.Optional;

/**
 * A decision beside the panel's score of the script that it was about.
 *
 * @param approval 1 for yes, 0 for no, and a half for "not as it is"
 */
record Verdict(Instant at, double score, double approval) {
    /** Empty for a decision that does not judge the video. */
    static Optional<Verdict> of(Decision decision, Scorecard card) {
        Optional<Double> approval = switch (decision.kind()) {
            case APPROVE -> Optional.of(1.0);
            case TWEAK, EDIT -> Optional.of(0.5);
            case REJECT, VETO, RETRACT -> Optional.of(0.0);
            case VOUCH, REMAKE, ARCHIVE -> Optional.empty();
        };
        return approval.map(given -> new Verdict(decision.at(), card.mean(), given));
    }
}
