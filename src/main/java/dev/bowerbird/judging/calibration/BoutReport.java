package dev.bowerbird.judging.calibration;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.calibration.statistics.Means;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * How the judge of the tournament behaves. It alone sees two scripts at once, so it alone can favour a position.
 *
 * @param bouts those that were judged in both orders
 * @param consistency the share in which the order made no difference
 * @param firstPosition the share of verdicts for whichever was shown first; one half is no bias
 * @param longerWins the share of won bouts that the longer script won
 */
@RegisterForReflection
public record BoutReport(
        int bouts,
        Estimate consistency,
        @JsonProperty("first_position") Estimate firstPosition,
        @JsonProperty("longer_wins") Estimate longerWins) {
    static BoutReport of(List<Attempt> attempts) {
        List<Picks> picks = attempts.stream()
                .flatMap(attempt -> attempt.bouts().stream())
                .map(Bout::picks)
                .filter(Objects::nonNull)
                .toList();
        List<Integer> leads = attempts.stream()
                .flatMap(attempt -> attempt.bouts().stream().map(bout -> winnersLead(bout, attempt)))
                .filter(lead -> lead != 0)
                .toList();
        int n = picks.size();
        boolean enough = n >= Estimate.FEWEST;
        return new BoutReport(
                n,
                enough ? Means.share(picks, Picks::consistent) : Estimate.tooFew(n, "bout"),
                enough ? Means.bounded(picks, Picks::forFirstPosition, 0, 1) : Estimate.tooFew(n, "bout"),
                leads.size() >= Estimate.FEWEST
                        ? Means.share(leads, lead -> lead > 0)
                        : Estimate.tooFew(leads.size(), "won bout"));
    }

    /** A sentence, if it surely favours a position. */
    Optional<String> warning() {
        if (!firstPosition.surelyAbove(0.5) && !firstPosition.surelyBelow(0.5)) {
            return Optional.empty();
        }
        return Optional.of(
                "The tournament's judge favours the script that it sees %s. Such bouts have no winner, and are paid for in vain."
                        .formatted(firstPosition.surelyAbove(0.5) ? "first" : "second"));
    }

    /** By how many characters the winner was the longer; 0 without a winner. */
    private static int winnersLead(Bout bout, Attempt attempt) {
        Integer winner = bout.winner();
        if (winner == null) {
            return 0;
        }
        int loser = winner == bout.first() ? bout.second() : bout.first();
        return length(winner, attempt) - length(loser, attempt);
    }

    private static int length(int draft, Attempt attempt) {
        return attempt.entries().stream()
                .filter(entry -> entry.number() == draft)
                .mapToInt(entry -> entry.draft().text().length())
                .sum();
    }
}
