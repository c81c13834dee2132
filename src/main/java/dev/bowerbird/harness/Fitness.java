package dev.bowerbird.harness;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A video's grade, with the two measures that it was made from. Its constants belong to the harness and are no genes. */
public record Fitness(Measure apv, Measure vsa) {
    public static final double APV_WEIGHT = 0.5;
    public static final double VSA_WEIGHT = 0.5;

    /** A video is read only once it has been public for this many days. */
    public static final int LEASH_DAYS = 3;

    /** Below this, one viewer who leaves a video looping decides its average. */
    public static final int FEWEST_VIEWS = 30;

    /** Empty while either measure is unknown. */
    public static Optional<Fitness> of(List<Measure> measures) {
        return usable(measures, Measure.Kind.APV)
                .flatMap(apv -> usable(measures, Measure.Kind.VSA).map(vsa -> new Fitness(apv, vsa)));
    }

    /** The measure of that kind that counts. Empty when there is none, or it is too early or rests on too few views. */
    public static Optional<Measure> usable(List<Measure> measures, Measure.Kind kind) {
        return measures.stream()
                .filter(measure -> measure.kind() == kind)
                .filter(measure -> measure.views() == null || measure.views() >= FEWEST_VIEWS)
                .filter(measure -> measure.ageDays() == null || measure.ageDays() >= LEASH_DAYS)
                .min(Comparator.comparing(Measure::source));
    }

    public double value() {
        return APV_WEIGHT * apv.value() + VSA_WEIGHT * vsa.value();
    }

    /** The smaller of the two counts, or null when neither is known. */
    public @Nullable Long views() {
        return Stream.of(apv.views(), vsa.views())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }
}
