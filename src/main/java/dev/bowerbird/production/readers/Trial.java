package dev.bowerbird.production.readers;

import dev.bowerbird.core.Hashes;
import java.util.HexFormat;
import java.util.List;

/**
 * Headlines that were shown at random with the same picture, and so can be compared with one another.
 *
 * @param story the same for all tests that are linked by a headline
 * @param sound false for a test from the months in which the archive's randomisation was faulty
 */
record Trial(String story, boolean sound, List<Arm> arms) {
    private static final int PARTS = 5;

    record Arm(String headline, long impressions, long clicks) {
        Arm plus(Arm same) {
            return new Arm(headline, impressions + same.impressions, clicks + same.clicks);
        }

        /** With half a click and half a miss added, so that no clicks is not minus infinity. */
        double logOdds() {
            return Math.log((clicks + 0.5) / (impressions - clicks + 0.5));
        }

        /** By how many standard errors this arm's click rate is the higher. */
        double lead(Arm other) {
            double pooled = (double) (clicks + other.clicks) / (impressions + other.impressions);
            double error = Math.sqrt(pooled * (1 - pooled) * (1.0 / impressions + 1.0 / other.impressions));
            return error == 0 ? 0 : ((double) clicks / impressions - (double) other.clicks / other.impressions) / error;
        }
    }

    Trial {
        arms = List.copyOf(arms);
    }

    /** One story in five, by a hash, so that the part does not depend on the order of a file. */
    boolean heldOut() {
        return HexFormat.fromHexDigits(Hashes.of(story), 0, 6) % PARTS == 0;
    }

    /** The clicks that an arm would get at the rate of the whole trial. */
    double expectedClicks(Arm arm) {
        Arm all = arms.stream().reduce(Arm::plus).orElseThrow();
        return (all.clicks() + 0.5) / all.impressions() * arm.impressions();
    }
}
