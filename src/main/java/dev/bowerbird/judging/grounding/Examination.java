package dev.bowerbird.judging.grounding;

import dev.bowerbird.item.claims.Grounding;
import java.util.List;

/**
 * What the local check made of one script.
 *
 * @param notes which source could not be asked, and why
 */
record Examination(List<Checked> claims, List<String> notes) {
    Grounding grounding() {
        return new Grounding(
                Grounding.Judge.CLAIMS, claims.stream().map(Checked::claim).toList(), notes);
    }
}
