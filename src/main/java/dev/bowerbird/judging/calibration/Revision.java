package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.scores.Scorecard;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One revision of an item that reached the review queue: its script, the panel's scores, and what was then decided.
 *
 * @param released when it first reached the queue
 */
public record Revision(
        String item,
        Category category,
        int number,
        Instant released,
        Draft draft,
        Scorecard scorecard,
        List<Decision> decisions) {

    /**
     * Oldest first. What was parked or blocked is left out: it could only be turned down, so a decision on it would push
     * the gate up without saying anything of the panel.
     */
    public static List<Revision> of(Item item) {
        List<Revision> revisions = new ArrayList<>();
        releases(item)
                .forEach((number, released) -> script(item, number).ifPresent(entry -> {
                    if (entry.scorecard() != null) {
                        List<Decision> decisions = item.decisions().stream()
                                .filter(decision -> decision.revision() == number)
                                .toList();
                        revisions.add(new Revision(
                                item.id(),
                                item.idea().category(),
                                number,
                                released,
                                entry.draft(),
                                entry.scorecard(),
                                decisions));
                    }
                }));
        return List.copyOf(revisions);
    }

    /** The item's latest revision on which something was decided. */
    public static Optional<Revision> lastReviewed(Item item) {
        return of(item).reversed().stream().filter(Revision::reviewed).findFirst();
    }

    boolean reviewed() {
        return !decisions.isEmpty();
    }

    /** The owner's last word on it, so that an approval which was repeated, or taken back, is not counted twice. */
    Optional<Verdict> verdict() {
        return decisions.reversed().stream()
                .filter(decision -> decision.by().equals(Decision.OWNER))
                .flatMap(decision -> Verdict.of(decision, scorecard).stream())
                .findFirst();
    }

    /** When the owner went against the studio's own approval of it. */
    Optional<Instant> overruled() {
        boolean automatic =
                decisions.stream().anyMatch(decision -> decision.by().equals(Item.STUDIO));
        return verdict().filter(verdict -> automatic && verdict.approval() < 1).map(Verdict::at);
    }

    private static Map<Integer, Instant> releases(Item item) {
        Map<Integer, Instant> releases = new TreeMap<>();
        int revision = 1;
        for (Item.Transition step : item.history()) {
            // Only a tweak or an edit lets anyone but the studio send an item back to be produced.
            if (step.to() == Disposition.PRODUCING && !step.by().equals(Item.STUDIO)) {
                revision++;
            } else if (step.to() == Disposition.IN_REVIEW) {
                releases.putIfAbsent(revision, step.at());
            }
        }
        return releases;
    }

    /** After a tweak that gave no winner, it is the script of an earlier revision. */
    private static Optional<Attempt.Entry> script(Item item, int revision) {
        return item.work().attempts().reversed().stream()
                .filter(attempt -> attempt.revision() <= revision)
                .flatMap(attempt -> attempt.winner().stream())
                .findFirst();
    }
}
