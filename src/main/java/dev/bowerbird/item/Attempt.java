package dev.bowerbird.item;

import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Scorecard;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One contest between drafts.
 *
 * @param revision of the item, which it was written for
 * @param entries best first
 * @param failures the drafts, criticisms and revisions that could not be had, and why
 */
@RegisterForReflection
public record Attempt(int revision, List<Entry> entries, List<Bout> bouts, List<String> failures) {
    /**
     * A draft, and how it fared.
     *
     * @param writer the model that wrote it, "built-in", or "owner" for an edit
     * @param revisedFor the critic's notes that it was revised to meet
     * @param faults why it fails the quality gate, the check of its claims or the variety gate
     * @param grounding null for one that was stored before claims were checked
     */
    public record Entry(
            int number,
            Draft draft,
            String writer,
            List<String> revisedFor,
            @Nullable Scorecard scorecard,
            List<String> faults,
            @Nullable Grounding grounding) {
        public Entry {
            revisedFor = List.copyOf(revisedFor);
            faults = List.copyOf(faults);
        }

        public Entry withFaults(List<String> more) {
            List<String> all = Stream.concat(faults.stream(), more.stream()).toList();
            return new Entry(number, draft, writer, revisedFor, scorecard, all, grounding);
        }
    }

    public Attempt {
        revision = Math.max(1, revision);
        entries = List.copyOf(entries);
        bouts = List.copyOf(bouts);
        failures = List.copyOf(failures);
    }

    public Attempt with(List<Entry> others) {
        return new Attempt(revision, others, bouts, failures);
    }

    /** The best entry that passed the gates. */
    public Optional<Entry> winner() {
        return entries.stream().filter(entry -> entry.faults().isEmpty()).findFirst();
    }
}
