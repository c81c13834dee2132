package dev.bowerbird.review;

import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.item.Translation;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A dub stands or falls with its original. */
final class DubRecall {
    static final Set<Disposition> UNPUBLISHED =
            Set.of(Disposition.IN_REVIEW, Disposition.APPROVED, Disposition.PUBLISH_FAILED, Disposition.SCHEDULED);

    private DubRecall() {}

    /** Blocked if it can still be stopped, and with a note if it is out. */
    static Item flagged(Item dub, Item original, Instant now) {
        if (UNPUBLISHED.contains(dub.disposition())) {
            return obstacle(dub, original)
                    .map(why -> dub.moved(
                            Disposition.BLOCKED,
                            List.of("dub: its original, %s, %s".formatted(original.id(), why)),
                            now))
                    .orElse(dub);
        }
        boolean out = Lifecycle.open(dub).contains(Decision.Kind.RETRACT);
        return out && isRetracted(original)
                ? dub.noting("Its original, %s, was retracted. Retract this dub too.".formatted(original.id()))
                : dub;
    }

    private static Optional<String> obstacle(Item dub, Item original) {
        if (isRetracted(original)) {
            return Optional.of("was retracted. Reject this dub.");
        }
        if (original.disposition() == Disposition.REJECTED || original.disposition() == Disposition.VETOED) {
            return Optional.of(
                    "was %s. Reject this dub.".formatted(original.disposition().label()));
        }
        Translation translation = dub.work().translation();
        boolean reworded = translation != null && !translation.source().equals(original.draft());
        return reworded || !pictures(original).containsAll(pictures(dub))
                ? Optional.of("has changed. Tweak this dub to have it translated again.")
                : Optional.empty();
    }

    private static Set<String> pictures(Item item) {
        return item.storyboard().scenes().stream()
                .flatMap(scene -> Stream.ofNullable(scene.picture()))
                .collect(Collectors.toSet());
    }

    private static boolean isRetracted(Item item) {
        return item.decision(Decision.Kind.RETRACT).isPresent();
    }
}
