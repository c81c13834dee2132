package dev.bowerbird.harness.dispatch;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the dispatcher knows of the variants.
 *
 * @param merits an estimate of each, of which only the order counts; one without is last
 * @param scored those with at least one result. The others are newborns
 * @param aired those with at least one published video
 */
public record Standings(Map<String, Double> merits, Set<String> scored, Set<String> aired) {

    /** Best first, with the newborns behind the scored, and equals in their given order. */
    List<Member> ranked(List<Member> members) {
        return members.stream()
                .sorted(Comparator.comparing(this::isNewborn).thenComparingDouble(member -> -merit(member)))
                .toList();
    }

    boolean isNewborn(Member member) {
        return !scored.contains(member.id());
    }

    boolean hasAired(Member member) {
        return aired.contains(member.id()) || scored.contains(member.id());
    }

    private double merit(Member member) {
        return merits.getOrDefault(member.id(), Double.NEGATIVE_INFINITY);
    }
}
