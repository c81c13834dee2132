package dev.bowerbird.judging.pairs;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.calibration.statistics.Means;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * How a model did on pairs that it judged in both orders.
 *
 * @param accuracy the share of its verdicts that went to the answer that people preferred; a tie is half
 * @param rightInBoth the share of pairs that it got right in both orders, as a bout in the tournament must be won
 * @param consistency the share of pairs in which the order made no difference
 * @param firstPosition the share of verdicts for whichever was shown first; one half is no bias
 * @param lengthBias how much more often than people it chose the longer answer; 0 is no bias
 * @param baseline the accuracy of always choosing the longer answer
 */
@RegisterForReflection
public record PairScores(
        String subset,
        int judged,
        Estimate accuracy,
        @JsonProperty("right_in_both") Estimate rightInBoth,
        Estimate consistency,
        @JsonProperty("first_position") Estimate firstPosition,
        @JsonProperty("length_bias") Estimate lengthBias,
        Estimate baseline) {

    static PairScores of(String subset, List<Hearing.Judged> judged) {
        int n = judged.size();
        if (n < Estimate.FEWEST) {
            Estimate unknown = Estimate.tooFew(n, "judged pair");
            return new PairScores(subset, n, unknown, unknown, unknown, unknown, unknown, unknown);
        }
        List<Picks> picks = judged.stream().map(Hearing.Judged::picks).toList();
        return new PairScores(
                subset,
                n,
                Means.bounded(picks, Picks::forFirstMember, 0, 1),
                Means.share(picks, both -> both.forFirstMember() == 1),
                Means.share(picks, Picks::consistent),
                Means.bounded(picks, Picks::forFirstPosition, 0, 1),
                Means.bounded(judged, PairScores::towardsTheLonger, -1, 1),
                Means.bounded(judged, each -> (1 + Integer.signum(each.pair().lead())) / 2.0, 0, 1));
    }

    /** The share of its verdicts that went against people: above 0 when for the longer answer, below when for the shorter. */
    private static double towardsTheLonger(Hearing.Judged judged) {
        return (judged.picks().forFirstMember() - 1)
                * Integer.signum(judged.pair().lead());
    }
}
