package dev.bowerbird.studio;

import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.claims.Verdict;
import java.util.List;
import java.util.stream.Stream;

/** An unsupported claim goes back to the writer once. If it comes back, its draft may win, and the owner decides. */
final class Doubts {
    private Doubts() {}

    /** For an attempt after which the writer has another. */
    static Attempt asFaults(Attempt attempt) {
        return attempt.with(attempt.entries().stream()
                .map(entry -> entry.withFaults(faults(entry)))
                .toList());
    }

    /** The last attempt, joined by the best earlier draft that failed for its doubts alone. */
    static Attempt withAnEarlierDraft(Attempt last, List<Attempt> earlier) {
        Stream<Attempt.Entry> readmitted = earlier.stream()
                .flatMap(attempt -> attempt.entries().stream())
                .filter(entry -> !entry.faults().isEmpty() && entry.faults().equals(faults(entry)))
                .limit(1)
                .map(entry -> new Attempt.Entry(
                        last.entries().size() + 1,
                        entry.draft(),
                        entry.writer(),
                        entry.revisedFor(),
                        entry.scorecard(),
                        List.of(),
                        entry.grounding()));
        return last.with(Stream.concat(readmitted, last.entries().stream()).toList());
    }

    private static List<String> faults(Attempt.Entry entry) {
        return Stream.ofNullable(entry.grounding())
                .flatMap(grounding -> grounding.faults(Verdict.UNSUPPORTED).stream())
                .toList();
    }
}
