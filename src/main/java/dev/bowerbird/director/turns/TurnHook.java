package dev.bowerbird.director.turns;

import dev.bowerbird.director.tools.Caller;
import io.smallrye.mutiny.Uni;

/** A bean with something to do around each turn. */
public interface TurnHook {

    /** The answer waits for it, so it asks no model. The turn's first message is stored by then. */
    default Uni<Void> before(Turn turn, Caller caller) {
        return Uni.createFrom().voidItem();
    }

    /** Runs in the background, outside the turn's lease, and perhaps beside later turns. A restart may skip it. */
    default Uni<Void> after(Turn turn, Caller caller) {
        return Uni.createFrom().voidItem();
    }
}
