package dev.bowerbird.studio;

import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.claims.Verdict;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries out the owner's edits. Their words are judged for the record, and only a hard limit or a contradicted claim can stop them. */
@Singleton
class EditRoom {
    private static final String OWNER = "owner";

    private final Staging staging;
    private final Clock clock;

    EditRoom(Staging staging, Clock clock) {
        this.staging = staging;
        this.clock = clock;
    }

    static Optional<Edit> pending(Item item) {
        return item.pending().stream().findFirst().map(Decision::edit);
    }

    /** Gives the item with the edit consumed, and ready to render or blocked. It stores nothing. */
    Uni<Item> apply(Item item, Edit edit, Contest contest, MediaShelf media, RecentScripts recent) {
        Draft draft = edit.applyTo(item.draft());
        Draft lastPassed = item.work().best().map(Attempt.Entry::draft).orElse(item.draft());
        return contest.judge(item, draft, recent)
                .chain(judged -> Workers.blocking(() -> {
                    List<String> blockers = Stream.of(
                                    judged.blockers().stream().map(blocker -> "tone: " + blocker),
                                    judged.grounding().faults(Verdict.CONTRADICTED).stream(),
                                    recent.newFaults(lastPassed, draft).stream().map(fault -> "variety: " + fault))
                            .flatMap(faults -> faults)
                            .toList();
                    var entry = new Attempt.Entry(
                            1, draft, OWNER, List.of(), judged.scorecard(), blockers, judged.grounding());
                    Attempt attempt = new Attempt(item.revisionInHand(), List.of(entry), List.of(), List.of());
                    Item edited = staging.restage(
                                    item.with(item.work().with(attempt)), edit, contest.assignment(), media)
                            .honouring();
                    // A tweak that came after the edit may yet mend it.
                    return blockers.isEmpty() || !edited.pending().isEmpty()
                            ? edited
                            : edited.moved(Disposition.BLOCKED, blockers, clock.instant());
                }));
    }
}
