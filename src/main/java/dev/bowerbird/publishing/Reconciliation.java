package dev.bowerbird.publishing;

import dev.bowerbird.backup.Restores;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Keeps a restored studio from uploading again what it uploaded after its backup. The rule is the same for every
 * platform: nothing is uploaded there until its list has been read, late enough to be whole, and accounted for.
 */
final class Reconciliation {
    /** Allows for a clock that is wrong. */
    private static final Duration LOOK_BACK = Duration.ofDays(2);

    private static final Duration RETRY = Duration.ofMinutes(5);

    private record Debt(Reconciled reconciled, Restores.Gap gap) {}

    private final Records records;
    private final Lookout lookout;
    private final Alarms alarms;
    private final List<Posting> adopted = new ArrayList<>();

    Reconciliation(Records records, Lookout lookout, Alarms alarms) {
        this.records = records;
        this.lookout = lookout;
        this.alarms = alarms;
    }

    /** Whether reading the platform now would get anywhere. It calls nobody. */
    static Uni<Boolean> due(Channel channel, Lookout lookout, Instant now) {
        return debt(channel, lookout)
                .map(debt -> debt.filter(owed ->
                                owed.reconciled().lookedAfter() < owed.gap().restore()
                                        || !now.isBefore(sureAt(owed.gap(), lookout)))
                        .isPresent());
    }

    /** Fails as the platform does, when it has to be read and cannot be. */
    Uni<Clearance> run() {
        return debt(records.channel(), lookout)
                .chain(debt ->
                        debt.map(this::look).orElseGet(() -> Uni.createFrom().item(new Clearance.Free())));
    }

    Clearance unchecked(Throwable failure) {
        return new Clearance.Unchecked(Failures.describe(failure), records.now().plus(RETRY));
    }

    List<Posting> adopted() {
        return adopted;
    }

    /** For an item that is about to be uploaded: its posting as a stray leaves it. Empty when none has to do with it. */
    Uni<Optional<Posting>> insteadOfUpload(Case now) {
        return ReconciledEntity.read(records.channel(), lookout.destination()).chain(reconciled -> {
            List<Stray> clashes = reconciled.strays().stream()
                    .filter(stray -> stray.clashesWith(now.item(), records.now()))
                    .toList();
            if (!clashes.isEmpty()) {
                String why = ("A video for the same slot, or with the same title, went out in a time that a restore has"
                                + " undone. If it is this one, link it: bowerbird link %s URL. If not, approve it again.")
                        .formatted(now.item().id());
                return settle(now.posting().emptied().refused(why), reconciled.without(clashes));
            }
            return reconciled.strays().stream()
                    .filter(stray -> stray.isOf(now.item()))
                    .max(Comparator.comparing(Stray::letOut))
                    .map(own -> settle(toBeFound(now.posting(), own), reconciled.without(List.of(own))))
                    .orElseGet(() -> Uni.createFrom().item(Optional.empty()));
        });
    }

    private Uni<Clearance> look(Debt debt) {
        Restores.Gap gap = debt.gap();
        Instant sureAt = sureAt(gap, lookout);
        boolean sure = !records.now().isBefore(sureAt);
        Adoption adoption = new Adoption(records, lookout.destination(), gap);
        Instant oldest = gap.from().minus(LOOK_BACK);
        return lookout.since(oldest)
                // Of two videos for one item, the one that viewers can see is the one to follow.
                .map(all -> all.stream()
                        .filter(video -> !video.at().isBefore(oldest) || video.state() == Publication.State.SCHEDULED)
                        .sorted(Comparator.comparing(video -> !video.letOut()))
                        .toList())
                .call(records::bringChecksForward)
                .chain(videos -> Joins.inTurn(videos, adoption::of))
                .chain(fates -> keep(debt, fates, sure))
                .map(_ -> sure ? new Clearance.Free() : new Clearance.TooEarly(sureAt));
    }

    private Uni<Void> keep(Debt debt, List<Adoption.Fate> fates, boolean sure) {
        List<Stray> strays = new ArrayList<>(debt.reconciled().strays());
        List<String> news = new ArrayList<>();
        for (Adoption.Fate fate : fates) {
            switch (fate) {
                case Adoption.Fate.Adopted(Posting posting) -> adopted.add(posting);
                case Adoption.Fate.Unclaimed(Lookout.Seen video) -> {
                    Stray stray = Stray.of(video);
                    boolean seenBefore = strays.removeIf(stray::isSameVideoAs);
                    strays.add(stray);
                    if (!seenBefore && video.marker() != null && video.letOut()) {
                        news.add(video.title());
                    }
                }
                case Adoption.Fate.Left() -> {}
            }
        }
        strays.removeIf(stray -> !stray.matters(records.now()));
        long restore = debt.gap().restore();
        Reconciled next =
                new Reconciled(restore, sure ? restore : debt.reconciled().sureAfter(), strays);
        return alarms.strays(records.channel(), news)
                .chain(() -> ReconciledEntity.save(records.channel(), lookout.destination(), next));
    }

    /** The posting first: if the stray were dropped and then the studio killed, the video would be uploaded. */
    private Uni<Optional<Posting>> settle(Posting posting, Reconciled next) {
        return records.save(posting)
                .call(() -> ReconciledEntity.save(records.channel(), lookout.destination(), next))
                .map(Optional::of);
    }

    /** As after a session that ended without an answer, so the next step looks for the video by its marker. */
    private Posting toBeFound(Posting posting, Stray own) {
        return posting.in(Publication.State.UPLOADING)
                .with(new Posting.Upload(Objects.requireNonNull(own.marker()), null, own.at(), own.at()))
                .with(Posting.FollowUp.dueAt(records.now()));
    }

    private static Uni<Optional<Debt>> debt(Channel channel, Lookout lookout) {
        return ReconciledEntity.read(channel, lookout.destination())
                .chain(reconciled ->
                        Restores.after(reconciled.sureAfter()).map(gap -> gap.map(open -> new Debt(reconciled, open))));
    }

    private static Instant sureAt(Restores.Gap gap, Lookout lookout) {
        return gap.until().plus(lookout.timeToAppear());
    }
}
