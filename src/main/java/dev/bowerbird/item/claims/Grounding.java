package dev.bowerbird.item.claims;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a script was held against its sources.
 *
 * @param judge the one whose score stands for grounding
 * @param claims every one with {@link Judge#CLAIMS}; otherwise only those found at fault
 * @param notes why the claims were not checked, or which source or model could not be asked
 */
@RegisterForReflection
public record Grounding(Judge judge, List<Claim> claims, List<String> notes) {
    @RegisterForReflection
    public enum Judge implements Labelled {
        CLAIMS,
        CITATIONS,
        /** For fiction, whose claims are only its conflicts with the canon and with other episodes. */
        CANON
    }

    public Grounding {
        claims = List.copyOf(claims);
        notes = List.copyOf(notes);
    }

    public static Grounding byCitations(String whyNotClaims) {
        return new Grounding(Judge.CITATIONS, List.of(), List.of(whyNotClaims));
    }

    public List<Claim> with(Verdict verdict) {
        return claims.stream().filter(claim -> claim.verdict() == verdict).toList();
    }

    /** The claims that the sources contradict or leave unsupported. */
    public List<Claim> doubts() {
        return claims.stream()
                .filter(claim -> claim.verdict() != Verdict.SUPPORTED)
                .toList();
    }

    /** Each claim of that verdict, as a reason for which its script is stopped. */
    public List<String> faults(Verdict verdict) {
        return with(verdict).stream()
                .map(claim -> "claims: " + claim.sentence())
                .toList();
    }

    /** Such as "Claims checked: 6 supported, 1 unsupported." */
    public String summary() {
        String counts = claims.stream()
                .sorted(Comparator.comparing(Claim::verdict))
                .collect(Collectors.groupingBy(Claim::standing, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        String how = switch (judge) {
            case CLAIMS -> "Claims checked: %s.".formatted(counts.isEmpty() ? "it makes none" : counts);
            case CANON ->
                "Checked against the canon and the other episodes: %s."
                        .formatted(counts.isEmpty() ? "no conflict found" : counts);
            case CITATIONS -> "Claims not checked, so grounding is citation coverage.";
        };
        return (how + " " + String.join(" ", notes)).strip();
    }
}
