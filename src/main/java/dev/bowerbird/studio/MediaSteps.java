package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.media.StillWaiting;
import dev.bowerbird.providers.Ledger;
import io.quarkus.arc.All;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes a written item through the {@link MediaStep}s that it has not had. What a step adds is stored as it ends. */
@Singleton
class MediaSteps {

    private final List<MediaStep> steps;
    private final ItemStore items;
    private final Ledger ledger;
    private final Clock clock;

    MediaSteps(@All List<MediaStep> steps, ItemStore items, Ledger ledger, Clock clock) {
        this.steps =
                steps.stream().sorted(Comparator.comparing(MediaStep::stage)).toList();
        this.items = items;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** Empty when a step failed or has to wait, which is then recorded on the item. */
    Uni<Optional<Item>> complete(Item item, Day day, List<Item> earlier, Lease lease) {
        Uni<Optional<Item>> done = Uni.createFrom().item(Optional.of(item));
        for (MediaStep step : steps) {
            done = done.chain(current -> current.filter(each -> lacks(each, step))
                    .map(each -> apply(
                            step, new MediaStep.Order(each, day.channel(), day.models(each.id()), earlier), lease))
                    .orElseGet(() -> Uni.createFrom().item(current)));
        }
        return done;
    }

    private static boolean lacks(Item item, MediaStep step) {
        return item.video() == null && !item.produced().stages().contains(step.stage());
    }

    private Uni<Optional<Item>> apply(MediaStep step, MediaStep.Order order, Lease lease) {
        Item item = order.item();
        return Uni.createFrom()
                .deferred(() -> step.apply(order))
                .onItemOrFailure()
                .transformToUni((result, failure) -> {
                    if (failure != null) {
                        return store(failed(item, failure), lease).replaceWith(Optional.empty());
                    }
                    // The last is always stored, so that a failed render does not ask any of them again.
                    if (result.equals(order.unchanged()) && !step.equals(steps.getLast())) {
                        return Uni.createFrom().item(Optional.of(item));
                    }
                    List<String> notes = Stream.concat(item.notes().stream(), result.notes().stream())
                            .distinct()
                            .toList();
                    return store(item.with(result.production().after(step.stage()), notes), lease)
                            .map(Optional::of);
                });
    }

    private Uni<Item> store(Item item, Lease lease) {
        return ledger.spentBy(List.of(item.id()))
                .chain(spend -> items.update(item.with(item.work().costing(spend)), lease));
    }

    private Item failed(Item item, Throwable failure) {
        if (failure instanceof StillWaiting || failure instanceof HaltedException) {
            List<String> why = List.of(Failures.describe(failure));
            return why.equals(item.reasons()) ? item : item.moved(Disposition.PRODUCING, why, clock.instant());
        }
        return Breakdown.of(item, failure, clock.instant());
    }
}
