package dev.bowerbird.providers;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.mongodb.reactive.ReactiveMongoClient;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The {@link Ledger}'s writing side: it reserves room under the daily cap, and records what a request then took. */
final class Till {
    private record Settlement(RequestEntity request, DayTotals.Correction correction) {}

    private final Clock clock;
    private final DayTotals totals;
    private final Unjournaled<RequestEntity> requests;
    private final Batches<DayTotals.Claim, Boolean> claims;
    private final Batches<Settlement, Boolean> settlements;
    private final Set<Reservation> unsettled = ConcurrentHashMap.newKeySet();

    Till(ReactiveMongoClient client, Clock clock) {
        this.clock = clock;
        this.totals = new DayTotals(client);
        this.requests = new Unjournaled<>(client, RequestEntity.mongoCollection());
        this.claims = new Batches<>(totals::claim);
        this.settlements = new Batches<>(this::write);
    }

    static LocalDate today(Clock clock) {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    /** Spares the day's first request two round trips. Safe to repeat. */
    Uni<Void> beginDay() {
        return totals.begin(today(clock));
    }

    Reservation reservation(Usage most, Usage cap) {
        return new Reservation(most, cap);
    }

    private Uni<List<Boolean>> write(List<Settlement> batch) {
        Uni<?> rows =
                requests.insertMany(batch.stream().map(Settlement::request).toList());
        Uni<?> corrected =
                totals.correct(batch.stream().map(Settlement::correction).toList());
        return Uni.combine()
                .all()
                .unis(rows, corrected)
                .discardItems()
                .replaceWith(Collections.nCopies(batch.size(), true));
    }

    /** Room under the cap for one request. It is taken before sending, since a call that times out may be billed. */
    final class Reservation {
        private final Usage most;
        private final Usage cap;
        private final CompletableFuture<Void> settled = new CompletableFuture<>();
        private CompletableFuture<Boolean> granted = CompletableFuture.completedFuture(false);
        private LocalDate day = today(clock);
        private boolean closed;

        private Reservation(Usage most, Usage cap) {
            this.most = most;
            this.cap = cap;
        }

        /** Requests in flight hold more than they will use, so a refusal is final only once those have settled. */
        Uni<Boolean> take() {
            return Uni.createFrom().deferred(() -> {
                List<Reservation> earlier = List.copyOf(unsettled);
                return Uni.createFrom().completionStage(claim().copy()).chain(held -> {
                    CompletableFuture<?>[] others = Stream.concat(earlier.stream(), unsettled.stream())
                            .map(other -> other.settled)
                            .toArray(CompletableFuture<?>[]::new);
                    return held || others.length == 0
                            ? Uni.createFrom().item(held)
                            : Uni.createFrom()
                                    .completionStage(CompletableFuture.anyOf(others))
                                    .chain(this::take);
                });
            });
        }

        /** Closes the reservation, and counts the request if it was recorded. */
        Uni<Boolean> record(Entry entry, Meters meters) {
            return Uni.createFrom().completionStage(close(entry)).invoke(recorded -> {
                if (recorded) {
                    meters.count(entry);
                }
            });
        }

        /** Records the request if room was taken for it, and says whether it did. Only the first call counts. */
        CompletableFuture<Boolean> close(Entry entry) {
            CompletableFuture<Boolean> held;
            Settlement settlement;
            synchronized (this) {
                if (closed) {
                    return CompletableFuture.completedFuture(false);
                }
                closed = true;
                held = granted;
                settlement = new Settlement(
                        RequestEntity.of(entry, day),
                        new DayTotals.Correction(day, used(entry).minus(most)));
            }
            return held.thenCompose(taken -> taken ? settlements.submit(settlement) : held)
                    .whenComplete((_, _) -> {
                        unsettled.remove(this);
                        settled.complete(null);
                    })
                    .copy();
        }

        private synchronized CompletableFuture<Boolean> claim() {
            if (!closed) {
                day = today(clock);
                granted = claims.submit(new DayTotals.Claim(day, most, cap)).thenApply(held -> {
                    if (held) {
                        unsettled.add(this);
                    }
                    return held;
                });
            }
            return granted;
        }

        // What is not known is taken to be the most that it could be.
        private Usage used(Entry entry) {
            Bill bill = entry.bill();
            return new Usage(
                    entry.outcome().counted() ? 1 : 0,
                    bill.inputTokens() == null || bill.outputTokens() == null
                            ? most.tokens()
                            : bill.inputTokens() + bill.outputTokens(),
                    requireNonNullElse(bill.costMicros(), most.costMicros()));
        }
    }
}
