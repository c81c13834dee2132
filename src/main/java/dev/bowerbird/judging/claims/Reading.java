package dev.bowerbird.judging.claims;

import dev.bowerbird.providers.local.Entailment;

/**
 * What the models make of a claim beside a premise. The figures here were fitted on labelled claims: see docs/claims.md.
 *
 * @param likeness how far the two speak of the same thing, up to 1
 */
record Reading(Entailment.Odds odds, double likeness) {
    /**
     * The model keeps "follows" for what is spelled out, and calls most rewordings open. Below this, though, are the
     * details that a writer made up.
     */
    private static final double LEAST_FOLLOWS = 0.02;

    private static final double AGAINST_OPEN = 0.1;
    private static final double AGAINST_CONFLICT = 0.36;
    private static final double OF_LIKENESS = 2.76;
    private static final double NEEDED = 1.4;

    /** An excerpt need not repeat every name, so a name that it lacks only raises the bar. */
    private static final double FOR_A_STRANGE_NAME = 0.5;

    private static final double SURE = 0.9;

    /** The model also sees a conflict between two texts on different things. */
    private static final double SAME_SUBJECT = 0.4;

    boolean supports(boolean strangeName) {
        double score = AGAINST_OPEN * Math.log(odds.follows() / odds.open())
                + AGAINST_CONFLICT * Math.log(odds.follows() / odds.conflicts())
                + OF_LIKENESS * likeness;
        return odds.follows() >= LEAST_FOLLOWS
                && odds.follows() > odds.conflicts()
                && score >= NEEDED + (strangeName ? FOR_A_STRANGE_NAME : 0);
    }

    boolean surelyFollows() {
        return odds.follows() >= SURE;
    }

    /** @param sharedWords the share of the claim's terms that the premise has */
    boolean conflicts(double sharedWords) {
        return odds.conflicts() >= SURE && Math.max(likeness, sharedWords) >= SAME_SUBJECT;
    }
}
