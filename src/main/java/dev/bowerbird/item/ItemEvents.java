package dev.bowerbird.item;

import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words an item's steps for the event log. */
final class ItemEvents {

    private ItemEvents() {}

    /** The steps after the first so many. A decision's note is left out, as a person may have typed anything there. */
    static List<Happening> since(int known, Item item) {
        List<Happening> events = new ArrayList<>();
        for (int index = known; index < item.history().size(); index++) {
            Item.Transition step = item.history().get(index);
            Optional<Decision> decision = decisionBehind(step, item);
            decision.ifPresent(made -> events.add(Happening.of(
                    "decision." + made.kind().label(),
                    Importance.NOTABLE,
                    "The %s decided on \"%s\": %s."
                            .formatted(made.by(), title(item), made.kind().label()))));
            Happening moved = Happening.of(
                    "item." + step.to().label(),
                    decision.isPresent() ? Importance.ROUTINE : importance(step.to()),
                    "\"%s\" %s.".formatted(title(item), words(step.to())));
            events.add(index == item.history().size() - 1 ? moved.detailed(String.join("\n", item.reasons())) : moved);
        }
        return events.stream()
                .map(event -> event.about(item.id()).in(item.slot().channel()))
                .toList();
    }

    private static Optional<Decision> decisionBehind(Item.Transition step, Item item) {
        return item.decisions().reversed().stream()
                .filter(made -> made.at().equals(step.at())
                        && made.by().equals(step.by())
                        && made.kind().result() == step.to())
                .findFirst();
    }

    private static String title(Item item) {
        return item.written() ? item.draft().title() : item.idea().topic();
    }

    private static Importance importance(Disposition state) {
        return switch (state) {
            case PRODUCING, ARCHIVED -> Importance.ROUTINE;
            case BLOCKED, PUBLISH_FAILED -> Importance.URGENT;
            case PRODUCTION_FAILED,
                    PARKED,
                    IN_REVIEW,
                    APPROVED,
                    SCHEDULED,
                    PUBLISHED,
                    REJECTED,
                    VETOED,
                    EXPIRED,
                    RETRACTED -> Importance.NOTABLE;
        };
    }

    private static String words(Disposition state) {
        return switch (state) {
            case PRODUCING -> "is being made";
            case PRODUCTION_FAILED -> "could not be made";
            case IN_REVIEW -> "is ready for review";
            case PUBLISH_FAILED -> "could not be published";
            case EXPIRED -> "has expired";
            case PARKED, BLOCKED, APPROVED, SCHEDULED, PUBLISHED, REJECTED, VETOED, RETRACTED, ARCHIVED ->
                "is " + state.label();
        };
    }
}
