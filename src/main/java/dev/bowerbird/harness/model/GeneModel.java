package dev.bowerbird.harness.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A Bayesian regression of fitness on gene values, which learns from results in the order of their days.
 *
 * <p>A fixed memory is too short while the audience stays the same, and too long once it has changed. So the model
 * follows several histories, in which taste shifted or the whole channel jumped in one week or another, and weighs
 * them by how well they foretold the results.
 */
public final class GeneModel {
    private static final int DAYS_BETWEEN_BRANCHES = 7;
    private static final int MOST_HISTORIES = 10;

    /** A video that is watched twice through by everyone. Higher figures come from a few who left it looping. */
    private static final double HIGHEST_CREDIBLE = 1.5;

    private final Prior prior;
    private final Layout layout;
    private final Noise noise = new Noise();
    private final List<Belief> histories = new ArrayList<>();
    private final Tally tally;
    private long day;
    private long branched;

    public GeneModel(List<Trait> traits, List<String> categories, Prior prior) {
        this.prior = prior;
        layout = new Layout(traits, categories, prior);
        tally = new Tally(layout);
        histories.add(Belief.prior(layout));
    }

    /** What is known from these results, which come oldest first. */
    public static Posterior fit(List<Trait> traits, List<String> categories, Prior prior, List<Result> results) {
        GeneModel model = new GeneModel(traits, categories, prior);
        results.forEach(model::learn);
        return model.posterior();
    }

    /** A result from before the latest one counts as of that latest day. */
    public void learn(Result result) {
        moveTo(result.day());
        Row row = layout.row(result);
        double fitness = Math.min(result.fitness(), HIGHEST_CREDIBLE);
        double variance = noise.varianceOf(result);
        List<Belief.Surprise> surprises = new ArrayList<>();
        for (Belief history : histories) {
            surprises.add(history.learn(row, fitness, variance));
        }
        noise.learn(result, surprises.getFirst());
        tally.count(row);
    }

    /** What is known as of the latest result. */
    public Posterior posterior() {
        return new Posterior(layout, Belief.merged(histories), tally.copy(), Math.sqrt(noise.variance()));
    }

    private void moveTo(long next) {
        if (tally.results() == 0) {
            day = next;
            branched = next;
        }
        if (next <= day) {
            return;
        }
        for (Belief history : histories) {
            history.age(next - day, prior);
        }
        day = next;
        histories.sort(Comparator.comparingDouble(Belief::logWeight).reversed());
        if (day - branched >= DAYS_BETWEEN_BRANCHES) {
            branch((double) (day - branched) / DAYS_BETWEEN_BRANCHES);
            branched = day;
        }
    }

    private void branch(double weeks) {
        Belief all = Belief.merged(histories);
        while (histories.size() > MOST_HISTORIES - 2) {
            histories.removeLast();
        }
        histories.add(all.afterAShift(weeks * prior.oddsOfAShift()));
        histories.add(all.afterAJump(weeks * prior.oddsOfAJump()));
    }
}
