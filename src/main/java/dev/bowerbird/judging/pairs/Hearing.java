package dev.bowerbird.judging.pairs;

import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.providers.Answer;
import java.util.List;

/** What came of showing a pair to the model in both orders. */
sealed interface Hearing {
    /**
     * Both orders have a verdict.
     *
     * @param picks with the answer that people preferred as the first member
     * @param models who gave each verdict
     */
    record Judged(LabelledPair pair, Picks picks, List<String> models) implements Hearing {}

    record Unjudged(Answer.Reason reason, String detail) implements Hearing {}

    static Hearing of(LabelledPair pair, Answer<Picks.Position> forward, Answer<Picks.Position> backward) {
        return switch (forward) {
            case Answer.Failed<Picks.Position> failed -> new Unjudged(failed.reason(), failed.detail());
            case Answer.Given<Picks.Position> one ->
                switch (backward) {
                    case Answer.Failed<Picks.Position> failed -> new Unjudged(failed.reason(), failed.detail());
                    case Answer.Given<Picks.Position> other ->
                        new Judged(pair, new Picks(one.value(), other.value()), List.of(one.model(), other.model()));
                };
        };
    }
}
