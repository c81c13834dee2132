package dev.bowerbird.core;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.smallrye.mutiny.unchecked.UncheckedSupplier;

/** Moves file work, child processes and long computations off the event loop. */
public final class Workers {
    private Workers() {}

    public static <T> Uni<T> blocking(UncheckedSupplier<T> work) {
        return Fence.ofTheWork()
                .chain(fence -> Uni.createFrom()
                        .item(Unchecked.supplier(() -> fence.during(work)))
                        .runSubscriptionOn(Infrastructure.getDefaultWorkerPool()));
    }
}
