package dev.bowerbird.judging.calibration;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.scores.Dimension;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;

/**
 * What the owner thinks of a script, in grades from 1 to 5, as the model judges give them.
 *
 * @param dimensions those that they chose to grade apart
 */
@RegisterForReflection
public record Rating(int overall, List<Grade> dimensions) {
    public static final int WORST = 1;
    public static final int BEST = 5;

    @RegisterForReflection
    public record Grade(Dimension dimension, int grade) {
        public Grade {
            require(dimension.label(), grade);
        }
    }

    public Rating {
        require("the whole", overall);
        dimensions = List.copyOf(dimensions);
    }

    public Optional<Integer> of(Dimension dimension) {
        return dimensions.stream()
                .filter(given -> given.dimension() == dimension)
                .map(Grade::grade)
                .findFirst();
    }

    /** On the judges' scale, from 0 to 1. */
    static double asScore(int grade) {
        return (double) (grade - WORST) / (BEST - WORST);
    }

    /** The nearest grade. */
    static double asGrade(double score) {
        return (double) Math.round(WORST + score * (BEST - WORST));
    }

    private static void require(String what, int grade) {
        if (grade < WORST || grade > BEST) {
            throw new BadInputException(
                    "The grade for %s is %d. Choose one from %d to %d.".formatted(what, grade, WORST, BEST));
        }
    }
}
