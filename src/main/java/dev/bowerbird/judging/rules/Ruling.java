package dev.bowerbird.judging.rules;

import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Opinion;
import java.util.List;

/**
 * What the rules made of one draft.
 *
 * @param blockers why it must not pass, whatever its scores
 */
public record Ruling(List<Opinion> opinions, List<String> blockers) {
    public Ruling {
        opinions = List.copyOf(opinions);
        blockers = List.copyOf(blockers);
    }

    /** With another judge's score for grounding in place of citation coverage. */
    public Ruling groundedBy(Opinion other) {
        return new Ruling(
                opinions.stream()
                        .map(opinion -> opinion.judge().equals(Grounding.Judge.CITATIONS.label()) ? other : opinion)
                        .toList(),
                blockers);
    }
}
