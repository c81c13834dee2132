package dev.bowerbird.judging.grounding;

import dev.bowerbird.judging.claims.Evidence;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** Somewhere to look when a script's own source leaves a claim unsupported. */
@FunctionalInterface
public interface Archive {
    /** The note says why the search was not made, or not in full. It is empty otherwise. */
    record Found(List<Evidence> passages, String note) {}

    /** Passages that may bear on the claim. It never blocks, and an outage is a note, not a failure. */
    Uni<Found> search(String claim);
}
