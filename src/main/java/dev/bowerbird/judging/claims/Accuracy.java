package dev.bowerbird.judging.claims;

import dev.bowerbird.item.claims.Verdict;
import java.util.Locale;
import java.util.Optional;

/** Verdicts against labels: supported against the rest. */
public final class Accuracy {
    private int good;
    private int goodPassed;
    private int bad;
    private int badPassed;

    public void add(Verdict label, Verdict given) {
        int passed = given == Verdict.SUPPORTED ? 1 : 0;
        if (label == Verdict.SUPPORTED) {
            good++;
            goodPassed += passed;
        } else {
            bad++;
            badPassed += passed;
        }
    }

    /** Empty unless there are labels of both kinds. */
    public Optional<String> inWords() {
        if (good == 0 || bad == 0) {
            return Optional.empty();
        }
        double balanced = ((double) goodPassed / good + 1 - (double) badPassed / bad) / 2;
        return Optional.of(String.format(
                Locale.ROOT,
                "Balanced accuracy %.3f: %d of %d supported claims passed, and %d of %d others (%.1f%%).",
                balanced,
                goodPassed,
                good,
                badPassed,
                bad,
                100.0 * badPassed / bad));
    }
}
