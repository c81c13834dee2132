package dev.bowerbird.judging;

import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Scorecard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drafts of one attempt, best first. */
public record Ranking(List<Place> places, List<Bout> bouts) {
    /**
     * One draft's result.
     *
     * @param draft its number, counting from 1 in the order given
     * @param scorecard null when the panel has no result for it
     * @param faults why it fails the quality gate, naming the dimensions, or why it has no scorecard; none if it passes
     * @param blockers the tone rules' part of the faults, which stops even the owner's own words
     */
    public record Place(
            int draft, @Nullable Scorecard scorecard, List<String> faults, List<String> blockers, Grounding grounding) {
        Place failing(String fault) {
            return new Place(draft, scorecard, List.of(fault), blockers, grounding);
        }
    }

    public Ranking {
        places = List.copyOf(places);
        bouts = List.copyOf(bouts);
    }
}
