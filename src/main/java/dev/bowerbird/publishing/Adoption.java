package dev.bowerbird.publishing;

import dev.bowerbird.backup.Restores;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.item.Slot;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a video that a restore made the studio forget back to its item. Safe to repeat. */
final class Adoption {
    private static final String LOST_APPROVAL = "Approved after the backup from which the studio was restored.";

    /** What became of one video. */
    sealed interface Fate {
        /** The studio knows it, or it is none of its business. */
        record Left() implements Fate {}

        record Adopted(Posting posting) implements Fate {}

        record Unclaimed(Lookout.Seen video) implements Fate {}
    }

    private final Records records;
    private final Publication.Destination destination;
    private final Restores.Gap gap;

    Adoption(Records records, Publication.Destination destination, Restores.Gap gap) {
        this.records = records;
        this.destination = destination;
        this.gap = gap;
    }

    Uni<Fate> of(Lookout.Seen video) {
        return records.postings().ofVideo(video.id()).chain(holders -> {
            Marker marker = video.marker();
            if (!holders.isEmpty()) {
                return known(holders.getFirst(), video);
            }
            if (marker == null) {
                return video.letOut() && inGap(video) ? unclaimed(video) : left();
            }
            return marker.slotIn(records.channel().id())
                    .map(slot -> marked(video, marker, slot))
                    .orElseGet(Adoption::left);
        });
    }

    /** The backup may know it as private, and so as needing no take-down, though it has been let out since. */
    private Uni<Fate> known(Posting posting, Lookout.Seen video) {
        boolean behind = switch (posting.state()) {
            case UPLOADED -> video.letOut();
            case WITHDRAWN -> video.state() == Publication.State.SCHEDULED || (video.letOut() && inGap(video));
            default -> false;
        };
        if (!behind
                || posting.byHand()
                || !posting.key().channel().equals(records.channel().id())) {
            return left();
        }
        return records.items()
                .find(posting.key().item())
                .chain(item -> item.isEmpty() || ranItsCourse(item.get(), video)
                        ? left()
                        : adopt(posting.in(video.state()).postedAt(video.postAt())));
    }

    private Uni<Fate> marked(Lookout.Seen video, Marker marker, Slot slot) {
        return records.items()
                .find(slot.id())
                .chain(found -> found.map(item -> records.postings()
                                .ofItems(List.of(item.id()))
                                .map(all -> all.stream()
                                        .filter(posting -> posting.key()
                                                .equals(keyOf(
                                                        item,
                                                        marker,
                                                        posting.key().title())))
                                        .findFirst())
                                .chain(stored -> claim(video, marker, item, stored.orElse(null))))
                        .orElseGet(() -> unclaimed(video)));
    }

    private Uni<Fate> claim(Lookout.Seen video, Marker marker, Item item, @Nullable Posting stored) {
        if (stored != null && stored.video() != null) {
            // With the same marker, a disconnect has deleted its id, and it is recalled as ever.
            return stored.upload() != null && stored.upload().marker().equals(marker.tag()) ? left() : unclaimed(video);
        }
        boolean refusedAlready = stored != null && stored.state() == Publication.State.REFUSED;
        if (video.turnedDown() && (refusedAlready || !inGap(video))) {
            return left();
        }
        if (marker.shows(item) && item.disposition() == Disposition.IN_REVIEW && video.letOut()) {
            return approve(item, marker).chain(approved -> adopt(postingOf(video, marker, approved)));
        }
        return belongs(video, marker, item) ? adopt(postingOf(video, marker, item)) : unclaimed(video);
    }

    /** A private video of an item in review may have been vetoed, so it waits for an approval to claim it. */
    private boolean belongs(Lookout.Seen video, Marker marker, Item item) {
        if (marker.revision() < item.revision()) {
            // An item that was begun since the restore has only the slot in common with it.
            return item.history().getFirst().at().isBefore(gap.until());
        }
        boolean decided = item.approved()
                || Set.of(Disposition.REJECTED, Disposition.VETOED, Disposition.EXPIRED)
                        .contains(item.disposition());
        return marker.shows(item) && decided && !ranItsCourse(item, video);
    }

    /** It went out in time, and expired only because the studio did not know. That is no reason to take it down. */
    private static boolean ranItsCourse(Item item, Lookout.Seen video) {
        return item.disposition() == Disposition.EXPIRED && video.state() == Publication.State.PUBLISHED;
    }

    /** Only what is approved is ever let out. The studio signs it, so that it teaches nothing of the owner's taste. */
    private Uni<Item> approve(Item seen, Marker marker) {
        Decision approval =
                Decision.of(Decision.Kind.APPROVE, LOST_APPROVAL, Item.STUDIO, records.now(), marker.revision());
        return records.items()
                .change(
                        seen.id(),
                        item -> Lifecycle.refusal(item, approval.kind(), approval.revision())
                                        .isEmpty()
                                ? item.decided(approval)
                                : item);
    }

    /** Captions come before a video is let out. One that is public already keeps the cover that it has. */
    private Posting postingOf(Lookout.Seen video, Marker marker, Item item) {
        List<Posting.Extra> done = switch (video.state()) {
            case PUBLISHED -> List.of(Posting.Extra.values());
            case SCHEDULED -> List.of(Posting.Extra.CAPTIONS);
            default -> List.of();
        };
        return new Posting(
                keyOf(
                        item,
                        marker,
                        item.written() ? item.draft().title() : item.idea().topic()),
                Posting.approvalsOf(item),
                video.state(),
                new Posting.Upload(marker.tag(), null, video.at(), video.at()),
                new Posting.Remote(video.id(), video.account(), false, false, done, List.of()),
                video.postAt(),
                Posting.FollowUp.NONE);
    }

    private Posting.Key keyOf(Item item, Marker marker, String title) {
        return new Posting.Key(records.channel().id(), item.id(), marker.revision(), destination, title);
    }

    /** It is due at once, so the usual steps move its item, finish it or take it down. */
    private Uni<Fate> adopt(Posting posting) {
        return records.save(posting.with(Posting.FollowUp.dueAt(records.now()))).map(Fate.Adopted::new);
    }

    private boolean inGap(Lookout.Seen video) {
        return !video.at().isBefore(gap.from());
    }

    private static Uni<Fate> left() {
        return Uni.createFrom().item(new Fate.Left());
    }

    private static Uni<Fate> unclaimed(Lookout.Seen video) {
        return video.turnedDown() ? left() : Uni.createFrom().item(new Fate.Unclaimed(video));
    }
}
