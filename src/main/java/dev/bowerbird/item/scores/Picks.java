package dev.bowerbird.item.scores;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * The position that a judge chose when it saw a pair, and when it saw the pair reversed.
 *
 * @param backward {@code FIRST} here means the pair's second member, which was then shown first
 */
@RegisterForReflection
public record Picks(Position forward, Position backward) {
    @RegisterForReflection
    public enum Position implements Labelled {
        FIRST(1),
        SECOND(0),
        TIE(0.5);

        private final double forTheFirst;

        Position(double forTheFirst) {
            this.forTheFirst = forTheFirst;
        }
    }

    /** The share of the two verdicts that went to the pair's first member, wherever it stood. A tie is half. */
    public double forFirstMember() {
        return (forward.forTheFirst + 1 - backward.forTheFirst) / 2;
    }

    /** The share of the two verdicts that went to whichever was shown first. Without a bias it is one half. */
    public double forFirstPosition() {
        return (forward.forTheFirst + backward.forTheFirst) / 2;
    }

    /** Whether the order made no difference. */
    public boolean consistent() {
        return forward.forTheFirst + backward.forTheFirst == 1;
    }

    /** Whether both orders named the same member. */
    public boolean decisive() {
        return consistent() && forward != Position.TIE;
    }
}
