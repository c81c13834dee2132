package dev.bowerbird.judging.claims;

import dev.bowerbird.providers.local.Entailment;

/**
 * What the models make of a claim beside a premise. The figures here were fitted on labelled claims: see docs/claims.md.
 *
 * @param likeness how far the two speak of the same thing, up to 1
 * @param sharedWords the share of the claim's terms that the premise has
 */
record Reading(Entailment.Odds odds, double likeness, double sharedWords) {
    /**
     * The model keeps "follows" for what is spelled out, and calls most rewordings open. Below this, though, are the
     * details that a writer made up.
     */
    private static final double LEAST_FOLLOWS = 0.02;

    /** What is made up brings new words, so a claim that keeps to the source's words needs less. */
    private static final double LEAST_FOLLOWS_IN_KNOWN_WORDS = 0.002;

    private static final double KNOWN_WORDS = 0.4;

    private static final double AGAINST_OPEN = 0.05;
    private static final double AGAINST_CONFLICT = 0.52;
    private static final double OF_LIKENESS = 3.26;
    private static final double NEEDED = 2.55;

    /** An excerpt need not repeat every name, so a name that it lacks only raises the bar. */
    private static final double FOR_A_STRANGE_NAME = 0.2;

    private static final double SURE = 0.9;

    /** The model also sees a conflict between two texts on different things. */
    private static final double SAME_SUBJECT = 0.4;

    boolean supports(boolean strangeName) {
        double score = AGAINST_OPEN * Math.log(odds.follows() / odds.open())
                + AGAINST_CONFLICT * Math.log(odds.follows() / odds.conflicts())
                + OF_LIKENESS * likeness;
        return odds.follows() >= (sharedWords >= KNOWN_WORDS ? LEAST_FOLLOWS_IN_KNOWN_WORDS : LEAST_FOLLOWS)
                && odds.follows() > odds.conflicts()
                && score >= NEEDED + (strangeName ? FOR_A_STRANGE_NAME : 0);
    }

    boolean surelyFollows() {
        return odds.follows() >= SURE;
    }

    boolean conflicts() {
        return odds.conflicts() >= SURE && Math.max(likeness, sharedWords) >= SAME_SUBJECT;
    }
}
