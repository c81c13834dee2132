package dev.bowerbird.item;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * The part of an item that taste learns from.
 *
 * @param cycle the run that filled its slot, at the moment {@code begun}
 */
public record Choice(
        String cycle, Instant begun, String topic, Category category, Angle angle, List<Decision> decisions) {
    public Choice {
        decisions = List.copyOf(decisions);
    }

    /** A person's verdicts, each kind once. A retracted video teaches nothing. */
    public List<Decision> verdicts() {
        if (decisions.stream().anyMatch(decision -> decision.kind() == Decision.Kind.RETRACT)) {
            return List.of();
        }
        return Stream.of(Decision.Kind.APPROVE, Decision.Kind.REJECT, Decision.Kind.VETO)
                .flatMap(kind -> decisions.stream()
                        .filter(decision -> decision.kind() == kind && decision.fromAPerson())
                        .limit(1))
                .toList();
    }
}
