package dev.bowerbird.director.inner.archive;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What came of a run of the archivist.
 *
 * @param clean false when a model was needed and gave no answer; nothing is lost then
 * @param entries how many journal entries it compressed
 * @param left how many are still to do, with those that the guard holds back
 * @param fragments the paths of those that it wrote
 * @param months those that it rolled up
 */
@RegisterForReflection
public record Archived(
        boolean clean, int entries, int left, List<String> fragments, List<String> months, String summary) {
    static Archived of(int entries, int left, List<String> fragments, List<String> months, Optional<String> obstacle) {
        List<String> sentences = new ArrayList<>();
        if (entries > 0) {
            sentences.add("Journal entries archived: %d.".formatted(entries));
        }
        if (!months.isEmpty()) {
            sentences.add("Rolled up: %s.".formatted(String.join(", ", months)));
        }
        if (left > 0) {
            sentences.add("Entries that wait in the journal: %d.".formatted(left));
        }
        obstacle.ifPresent(why -> sentences.add("The archivist stopped, and nothing is lost. " + why));
        String summary = sentences.isEmpty() ? "The archive has all of the journal." : String.join(" ", sentences);
        return new Archived(obstacle.isEmpty(), entries, left, List.copyOf(fragments), List.copyOf(months), summary);
    }
}
