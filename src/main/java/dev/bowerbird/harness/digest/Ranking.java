package dev.bowerbird.harness.digest;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.digest.Digest.NamedVideo;
import dev.bowerbird.harness.lab.Survey;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Orders a week's scored videos, and the variants that made them, best first. */
final class Ranking {
    /** A video with this many views counts as halfway between its own figure and the week's middle one. */
    private static final double HALF_TRUSTED_VIEWS = 200;

    private static final int FEW_VIEWS = 100;
    private static final int MANY_VIEWS = 1000;
    private static final double WILD_APV = 1.5;
    private static final double WILDEST_APV = 3;

    private Ranking() {}

    /** Without those that may owe their figure to a few looping plays. */
    static List<NamedVideo> videos(List<Observation> scored) {
        List<NamedVideo> videos = scored.stream()
                .filter(video -> !looped(video.fitness().orElseThrow()))
                .map(Ranking::named)
                .sorted(Comparator.comparingDouble(NamedVideo::fitness))
                .toList();
        if (videos.isEmpty()) {
            return videos;
        }
        double middle = (videos.get((videos.size() - 1) / 2).fitness()
                        + videos.get(videos.size() / 2).fitness())
                / 2;
        return videos.stream()
                .sorted(Comparator.comparingDouble(video -> trust(video.views()) * (middle - video.fitness())))
                .toList();
    }

    /** By the gene model's estimate, since a week's own average is mostly luck. */
    static List<Survey.Rated> variants(List<Observation> scored, Survey survey) {
        Set<String> aired = scored.stream()
                .map(video -> Objects.requireNonNull(video.origin()).variant())
                .collect(Collectors.toSet());
        return survey.variants().stream()
                .filter(variant -> aired.contains(variant.id()) && variant.fitness() != null)
                .sorted(Comparator.comparingDouble(
                        variant -> -Objects.requireNonNull(variant.fitness()).value()))
                .toList();
    }

    private static boolean looped(Fitness fitness) {
        long views = Objects.requireNonNullElse(fitness.views(), (long) FEW_VIEWS);
        double credible = views < FEW_VIEWS ? 1 : views < MANY_VIEWS ? WILD_APV : WILDEST_APV;
        return fitness.apv().value() > credible;
    }

    private static double trust(@Nullable Long views) {
        return views == null ? 0.5 : views / (views + HALF_TRUSTED_VIEWS);
    }

    private static NamedVideo named(Observation video) {
        Origin origin = Objects.requireNonNull(video.origin());
        Fitness fitness = video.fitness().orElseThrow();
        return new NamedVideo(
                video.videoId(),
                origin.item(),
                video.title().isBlank() ? video.videoId() : video.title(),
                origin.variant(),
                fitness.value(),
                fitness.views(),
                origin.edited());
    }
}
