package dev.bowerbird.director.inner.reflection;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a reflection. One that did not end cleanly has changed nothing, and left its cursor.
 *
 * @param phase the last that it came to
 * @param entries how many journal entries it has put behind it
 * @param left how many are still to read, with those that the guard holds back
 * @param changed the paths of the ledger entries that it wrote or closed
 * @param dropped how many findings its review did not bear out
 * @param commit null when it made none
 */
@RegisterForReflection
public record Reflected(
        boolean clean,
        Phase phase,
        int entries,
        int left,
        List<String> changed,
        int dropped,
        @Nullable String commit,
        String summary) {
    static Reflected idle(int left) {
        return new Reflected(
                true, Phase.INVESTIGATE, 0, left, List.of(), 0, null, "There is nothing new to reflect on.");
    }

    static Reflected failed(Phase phase, int left, String why) {
        String summary = "The reflection stopped at \"%s\" and changed nothing. %s".formatted(phase.label(), why);
        return new Reflected(false, phase, 0, left, List.of(), 0, null, summary);
    }

    static Reflected done(int entries, int left, List<String> changed, int dropped, String commit) {
        String summary = "The reflection ended cleanly. Journal entries read: %d. Ledger entries changed: %d."
                        .formatted(entries, changed.size())
                + (dropped == 0 ? "" : " Findings dropped in review: %d.".formatted(dropped))
                + (left == 0 ? "" : " Entries still to read: %d.".formatted(left));
        return new Reflected(true, Phase.COMMIT, entries, left, changed, dropped, commit, summary);
    }
}
