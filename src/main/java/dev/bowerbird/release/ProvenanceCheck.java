package dev.bowerbird.release;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.release.Finding.Gate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Checks that it is known where every part of a video came from, and that each may be used. */
final class ProvenanceCheck {
    private ProvenanceCheck() {}

    static List<Finding> of(Item item) {
        Provenance provenance = item.provenance();
        return Stream.of(makers(provenance), sources(item), media(item), rights(provenance))
                .flatMap(findings -> findings)
                .toList();
    }

    private static Stream<Finding> makers(Provenance provenance) {
        boolean variantKnown =
                !provenance.variant().isBlank() && provenance.genomeHash().matches("[0-9a-f]{64}");
        Stream<String> variant =
                variantKnown ? Stream.empty() : Stream.of("the variant and its genome hash are not recorded.");
        Stream<String> generators = Arrays.stream(Provenance.Job.values())
                .filter(job -> provenance.generators().stream().noneMatch(generator -> generator.job() == job))
                .map(job -> "the %s is not recorded.".formatted(job.label()));
        return Stream.concat(variant, generators).map(detail -> new Finding(Gate.PROVENANCE, detail));
    }

    private static Stream<Finding> sources(Item item) {
        if (item.draft().citations().isEmpty() && item.idea().category().needsCitations()) {
            return Stream.of(new Finding(Gate.PROVENANCE, "the script cites no source."));
        }
        List<String> credited =
                item.provenance().sources().stream().map(Credit::file).toList();
        return item.draft().citations().stream()
                .map(Citation::source)
                .distinct()
                .filter(source -> !source.equals(Citation.EPHEMERIS) && !credited.contains(source))
                .map(source -> new Finding(Gate.PROVENANCE, "the source %s has no credit.".formatted(source)));
    }

    private static Stream<Finding> media(Item item) {
        List<String> credited =
                item.provenance().media().stream().map(Provenance.Media::stored).toList();
        return item.storyboard().media().stream()
                .filter(name -> !credited.contains(name))
                .map(name -> new Finding(Gate.PROVENANCE, "the picture or music %s has no credit.".formatted(name)));
    }

    private static Stream<Finding> rights(Provenance provenance) {
        return provenance.credits().stream()
                .filter(credit -> !credit.usable())
                .map(credit -> new Finding(
                        Gate.RIGHTS,
                        "the licence of %s (\"%s\") is not known to allow this use."
                                .formatted(credit.file(), credit.licence())));
    }
}
