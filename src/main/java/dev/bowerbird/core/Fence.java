package dev.bowerbird.core;

import io.smallrye.mutiny.Context;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.Cancellable;
import io.smallrye.mutiny.unchecked.UncheckedSupplier;
import java.util.function.Supplier;

/**
 * Stands between work that holds a lease and all that it writes. It travels with the work, in Mutiny's context and onto
 * the threads of {@link Workers}, so a store or a file need not know which lease, if any, it is written under.
 */
public abstract class Fence {
    private static final String KEY = Fence.class.getName();
    private static final ScopedValue<Fence> ON_THIS_THREAD = ScopedValue.newInstance();

    private static final Fence OPEN = new Fence() {
        @Override
        public Uni<Void> pass() {
            return Uni.createFrom().voidItem();
        }

        @Override
        public void check() {}
    };

    /** Fails once the lease is lost. It asks the database only when the term has nearly run out. */
    public abstract Uni<Void> pass();

    /** As {@link #pass}, but blocks and throws. */
    public abstract void check();

    /** The fence of whatever work subscribes. */
    public static Uni<Fence> ofTheWork() {
        return Uni.createFrom().context(context -> Uni.createFrom().item(context.getOrElse(KEY, () -> OPEN)));
    }

    /** The fence of the blocking work that this thread is doing. */
    public static Fence ofThisThread() {
        return ON_THIS_THREAD.orElse(OPEN);
    }

    /** Begins the write only if the work that subscribes still holds its leases. */
    public static <T> Uni<T> before(Supplier<Uni<? extends T>> write) {
        return ofTheWork().chain(Fence::pass).chain(write);
    }

    public final <T> Uni<T> around(Uni<T> work) {
        // A subscription of its own, since a context is shared with all that comes before and after the work.
        return Uni.createFrom().emitter(caller -> {
            Cancellable running = work.subscribe().with(Context.of(KEY, this), caller::complete, caller::fail);
            caller.onTermination(running::cancel);
        });
    }

    final <T> T during(UncheckedSupplier<T> work) throws Exception {
        return ScopedValue.where(ON_THIS_THREAD, this).call(work::get);
    }
}
