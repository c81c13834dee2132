package dev.bowerbird.item;

import static dev.bowerbird.item.Disposition.APPROVED;
import static dev.bowerbird.item.Disposition.ARCHIVED;
import static dev.bowerbird.item.Disposition.BLOCKED;
import static dev.bowerbird.item.Disposition.EXPIRED;
import static dev.bowerbird.item.Disposition.IN_REVIEW;
import static dev.bowerbird.item.Disposition.PARKED;
import static dev.bowerbird.item.Disposition.PRODUCING;
import static dev.bowerbird.item.Disposition.PRODUCTION_FAILED;
import static dev.bowerbird.item.Disposition.PUBLISHED;
import static dev.bowerbird.item.Disposition.PUBLISH_FAILED;
import static dev.bowerbird.item.Disposition.RETRACTED;
import static dev.bowerbird.item.Disposition.SCHEDULED;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which step an item may take next. {@link Item} takes no other, so nothing is published except by this road. */
public final class Lifecycle {
    private Lifecycle() {}

    /** The dispositions in which a decision can be made. */
    public static Set<Disposition> from(Decision.Kind kind) {
        return switch (kind) {
            case APPROVE -> Set.of(IN_REVIEW, PUBLISH_FAILED);
            case REJECT -> Set.of(PRODUCING, PRODUCTION_FAILED, PARKED, BLOCKED, IN_REVIEW);
            case VETO, TWEAK ->
                Set.of(PRODUCING, PRODUCTION_FAILED, PARKED, BLOCKED, IN_REVIEW, APPROVED, PUBLISH_FAILED, SCHEDULED);
            case EDIT -> Set.of(PARKED, BLOCKED, IN_REVIEW, APPROVED, PUBLISH_FAILED, SCHEDULED);
            case VOUCH -> Set.of(BLOCKED);
            case RETRACT -> Set.of(SCHEDULED, PUBLISHED, ARCHIVED);
            case REMAKE -> Set.of(RETRACTED);
            case ARCHIVE -> Set.of(PUBLISHED, RETRACTED);
        };
    }

    /** Where the studio itself may take an item. Only a decision approves one. */
    public static Set<Disposition> after(Disposition current) {
        return switch (current) {
            case PRODUCING, PRODUCTION_FAILED ->
                Set.of(PRODUCING, PRODUCTION_FAILED, PARKED, BLOCKED, IN_REVIEW, EXPIRED);
            case PARKED, BLOCKED -> Set.of(EXPIRED);
            case IN_REVIEW -> Set.of(BLOCKED, EXPIRED);
            case APPROVED, PUBLISH_FAILED -> Set.of(SCHEDULED, PUBLISHED, PUBLISH_FAILED, BLOCKED, EXPIRED);
            case SCHEDULED -> Set.of(PUBLISHED, PUBLISH_FAILED, BLOCKED, EXPIRED);
            case PUBLISHED, REJECTED, VETOED, EXPIRED, RETRACTED, ARCHIVED -> Set.of();
        };
    }

    /** The decisions that are open on the item as it stands. */
    public static List<Decision.Kind> open(Item item) {
        return Stream.of(Decision.Kind.values())
                .filter(kind -> refusal(item, kind, item.revision()).isEmpty())
                .toList();
    }

    /** Why the decision cannot be made, in a sentence for its maker. */
    public static Optional<String> refusal(Item item, Decision.Kind kind, int revisionSeen) {
        String refused =
                "You cannot %s %s: ".formatted(kind == Decision.Kind.VOUCH ? "vouch for" : kind.label(), item.id());
        if (!from(kind).contains(item.disposition())) {
            return Optional.of(refused + standing(item));
        }
        if (revisionSeen != item.revision()
                && Set.of(Decision.Kind.APPROVE, Decision.Kind.EDIT, Decision.Kind.VOUCH)
                        .contains(kind)) {
            return Optional.of(
                    refused + "it has changed since you saw it. Look at revision %d.".formatted(item.revision()));
        }
        if (kind == Decision.Kind.RETRACT && item.decision(kind).isPresent()) {
            return Optional.of(refused + "it has been retracted already.");
        }
        if (kind == Decision.Kind.REMAKE && item.decision(kind).isPresent()) {
            return Optional.of(refused + "a remake has been asked for. Tweak that one instead.");
        }
        if (kind == Decision.Kind.REMAKE && item.dub().isPresent()) {
            return Optional.of(refused + "it is a dub. Ask for a new dub of its original instead.");
        }
        if (kind == Decision.Kind.EDIT && !item.written()) {
            return Optional.of(refused + "it has no script yet. Tweak it instead.");
        }
        if (kind == Decision.Kind.VOUCH
                && (item.video() == null
                        || item.provenance().generations().stream().allMatch(Generation::passed))) {
            return Optional.of(refused + "nothing in its video waits for a safety check.");
        }
        return kind == Decision.Kind.APPROVE && item.video() == null
                ? Optional.of(refused + "it has no video.")
                : Optional.empty();
    }

    /** Why the studio cannot take the item there. */
    public static Optional<String> refusal(Item item, Disposition to) {
        String refused = "%s cannot become %s: ".formatted(item.id(), to.label());
        if (!after(item.disposition()).contains(to)) {
            return Optional.of(refused + standing(item));
        }
        if (to == IN_REVIEW && (item.video() == null || !item.pending().isEmpty())) {
            return Optional.of(refused + "its video is not made yet.");
        }
        return (to == SCHEDULED || to == PUBLISHED) && !item.approved()
                ? Optional.of(refused + "nobody has approved revision %d.".formatted(item.revision()))
                : Optional.empty();
    }

    /** A blocked item's reasons name its gates. */
    private static String standing(Item item) {
        return "it is %s. %s"
                .formatted(item.disposition().label(), String.join(" ", item.reasons()))
                .strip();
    }
}
