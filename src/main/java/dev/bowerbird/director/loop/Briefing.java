package dev.bowerbird.director.loop;

import dev.bowerbird.director.tools.Caller;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** A bean that adds to what an agent is told before each step. */
public interface Briefing {

    /**
     * It is data to the model, and cut when room is short.
     *
     * @param rank the lower, the more is kept: 0 is system/, 10 the inbox and the ledger, 20 the rest
     */
    record Section(String name, int rank, String text) {}

    /** Called for every step of every identity, so it must be quick. Empty when it has nothing for this caller. */
    Uni<List<Section>> brief(Caller caller);

    /** A model has answered a prompt with this much of a section, whichever bean it came from. Must not block. */
    default void shown(Caller caller, String section, String text) {}
}
