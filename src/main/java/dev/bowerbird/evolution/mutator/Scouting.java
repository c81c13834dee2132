package dev.bowerbird.evolution.mutator;

import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.studio.Tryouts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a tryout may decide. The panel reads scripts: it cannot see look or sound, and its scores are no measure of
 * viewers. So the candidates keep their order, unless one writes badly or another writes clearly better.
 */
final class Scouting {
    /** On the panel's scale of 0 to 1. */
    static final double CLEAR_LEAD = 0.1;

    private static final List<String> SHAPE_THE_SCRIPT = List.of(
            Genes.HOOK_STYLE.name(),
            Genes.TONE.name(),
            Genes.TARGET_SECONDS.name(),
            Genes.TTS_RATE.name(),
            Genes.ENDING.name(),
            Variant.PROMPTS);

    private Scouting() {}

    /** Variants with the same manner write alike, so one tryout serves them all, and chance cannot part them. */
    static List<String> manner(Variant variant) {
        Map<String, String> traits = variant.traits();
        return SHAPE_THE_SCRIPT.stream().map(traits::get).toList();
    }

    /** The first variant of each manner. */
    static List<Variant> entrants(List<Variant> variants) {
        List<List<String>> manners = variants.stream().map(Scouting::manner).toList();
        return manners.stream()
                .distinct()
                .map(manner -> variants.get(manners.indexOf(manner)))
                .toList();
    }

    /** Each variant's place, in the order in which to try them. The places given are those of the {@link #entrants}. */
    static List<Tryouts.Place> order(List<Variant> variants, List<Tryouts.Place> places) {
        Map<List<String>, Tryouts.Place> byManner =
                places.stream().collect(Collectors.toMap(place -> manner(place.variant()), place -> place));
        double best = places.stream()
                .filter(place -> place.faults().isEmpty())
                .flatMap(place -> Stream.ofNullable(place.score()))
                .max(Double::compare)
                .orElse(0.0);
        List<Tryouts.Place> order = new ArrayList<>();
        for (Variant variant : variants) {
            Tryouts.Place shared = Objects.requireNonNull(byManner.get(manner(variant)));
            order.add(new Tryouts.Place(variant, shared.score(), shared.faults()));
        }
        order.sort(Comparator.comparing((Tryouts.Place place) -> !place.faults().isEmpty())
                .thenComparing(place -> place.score() != null && best - place.score() >= CLEAR_LEAD));
        return order;
    }
}
