package dev.bowerbird.harness.model;

/**
 * What the gene model assumes before any result is in.
 *
 * @param spread the standard deviation of a value's effect
 * @param slope the standard deviation of the channel's daily rise or fall at the start
 * @param wander the standard deviation of the channel's random step from day to day
 * @param dailyMemory the share of an effect that lasts from one day to the next when nothing sudden happens
 * @param oddsOfAShift that the audience's taste changes in a given week
 * @param oddsOfAJump that the whole channel rises or falls in a given week
 */
public record Prior(
        double spread, double slope, double wander, double dailyMemory, double oddsOfAShift, double oddsOfAJump) {
    /** For ranking and breeding: most effects are small, and a change of taste must be followed soon. */
    public static final Prior TO_ACT = new Prior(0.02, 0.0002, 0.001, 0.9997, 0.04, 0.02);

    /** For the effects that people read: it forgets only on clear evidence, and is slower to take drift for a gene. */
    public static final Prior TO_REPORT = new Prior(0.022, 0.001, 0.003, 1, 0.002, 0.01);
}
