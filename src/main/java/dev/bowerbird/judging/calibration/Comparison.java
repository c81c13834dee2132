package dev.bowerbird.judging.calibration;

import dev.bowerbird.judging.calibration.statistics.Correlation;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.calibration.statistics.Kappa;
import dev.bowerbird.judging.calibration.statistics.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One scorer's scores beside the owner's ratings.
 *
 * @param points newest first
 */
record Comparison(List<Point> points) {
    private static final String COUNTED = "rated video";

    /** The weight stays within this factor of 1. */
    static final double WEIGHT_BOUND = 2;

    /** With this many ratings, a correlation is taken at half its value. */
    private static final double HALF_BELIEVED_AT = 20;

    /** @param length of the script, in characters, which can be counted alike in every language */
    record Point(double score, double rating, int length) {
        double error() {
            return score - rating;
        }
    }

    /** What it did not score is left out. */
    static Comparison of(Scorer scorer, List<GoldItem> gold) {
        List<Point> points = new ArrayList<>();
        for (GoldItem item : gold) {
            scorer.score(item.scorecard())
                    .ifPresent(score -> points.add(new Point(
                            score, scorer.rating(item), item.draft().text().length())));
        }
        return new Comparison(List.copyOf(points));
    }

    int size() {
        return points.size();
    }

    Estimate kappa() {
        return ifEnough(() -> Kappa.weighted(
                Series.of(points, point -> Rating.asGrade(point.rating()), "You gave them all the same grade."),
                Series.of(points, point -> Rating.asGrade(point.score()), "Its scores all round to the same grade.")));
    }

    Estimate pearson() {
        return ifEnough(() -> Correlation.pearson(ratings(), scores()));
    }

    /** Above 0, it gives longer scripts more than the owner's ratings account for. */
    Estimate lengthBias() {
        Series lengths = Series.of(points, Point::length, "The scripts are all of one length.");
        return ifEnough(() ->
                Correlation.partial(scores(), lengths, ratings(), "Your ratings leave nothing for length to explain."));
    }

    /** It doubles for each half of correlation that the ratings bear out. While r is unknown, it is 1. */
    double weight() {
        Double r = pearson().value();
        if (r == null) {
            return 1;
        }
        double believed = r * size() / (size() + HALF_BELIEVED_AT);
        return Math.round(100 * Math.clamp(Math.pow(2, 2 * believed), 1 / WEIGHT_BOUND, WEIGHT_BOUND)) / 100.0;
    }

    Series scores() {
        return Series.of(points, Point::score, "It gave them all the same score.");
    }

    Series ratings() {
        return Series.of(points, Point::rating, "You gave them all the same grade.");
    }

    private Estimate ifEnough(Supplier<Estimate> statistic) {
        return size() < Estimate.FEWEST ? Estimate.tooFew(size(), COUNTED) : statistic.get();
    }
}
