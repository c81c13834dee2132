package dev.bowerbird.core;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs several pieces of work together. */
public final class Joins {
    private Joins() {}

    /** The results in the order given. Unlike Mutiny's join, it accepts an empty list. */
    public static <T> Uni<List<T>> all(List<Uni<T>> work) {
        return work.isEmpty()
                ? Uni.createFrom().item(List.of())
                : Uni.join().all(work).andFailFast();
    }

    /**
     * Two stages that overlap. The first takes the inputs one after another, as fast as it can; the second takes so many
     * of its results at once. After a failure, what has begun runs to its end, and then the first failure is passed on.
     */
    public static <T, R> Uni<Void> pipelined(
            List<T> inputs, Function<T, Uni<Optional<R>>> first, int atOnce, Function<R, Uni<?>> second) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        return Multi.createFrom()
                .iterable(inputs)
                .onItem()
                .transformToUniAndConcatenate(input -> unlessFailed(failure, () -> first.apply(input)))
                .onItem()
                .transformToIterable(result -> result.stream().toList())
                .onOverflow()
                .buffer(inputs.size() + 1)
                .onItem()
                .transformToUni(result -> unlessFailed(failure, () -> second.apply(result)))
                .merge(atOnce)
                .collect()
                .last()
                .chain(() -> failure.get() == null
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom().failure(failure.get()));
    }

    /** Null, which a stream skips, when this work or an earlier one fails. */
    private static <R> Uni<R> unlessFailed(AtomicReference<Throwable> failure, Supplier<Uni<? extends R>> work) {
        return Uni.createFrom()
                .<R>deferred(() ->
                        failure.get() == null ? work.get() : Uni.createFrom().nullItem())
                .onFailure()
                .invoke(cause -> failure.compareAndSet(null, cause))
                .onFailure()
                .recoverWithNull();
    }

    /** One after another, each started only when the one before has ended. */
    public static <T, R> Uni<List<R>> inTurn(List<T> inputs, Function<T, Uni<R>> work) {
        return Multi.createFrom()
                .iterable(inputs)
                .onItem()
                .transformToUniAndConcatenate(work::apply)
                .collect()
                .asList();
    }
}
