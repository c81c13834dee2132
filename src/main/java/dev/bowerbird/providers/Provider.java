package dev.bowerbird.providers;

import dev.bowerbird.core.Workers;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** One provider's client, guards and governor, and what it has learned of its models. It outlives a cycle. */
final class Provider {
    private static final Logger LOG = Logger.getLogger(Provider.class);
    private static final Duration LISTING_TIMEOUT = Duration.ofSeconds(5);

    /** A local server may be started again with another context. */
    private static final Duration LISTING_TERM = Duration.ofMinutes(10);

    private final Endpoint endpoint;
    private final Till till;
    private final Meters meters;
    private final Clock clock;
    private final ChatClient client;
    private final Governor governor;
    private final Guards<Completion, Exchange> guards;
    private final Uni<Map<String, Integer>> listedContexts;
    private final Map<String, Dialect> dialects = new ConcurrentHashMap<>();

    Provider(Endpoint endpoint, Till till, Vertx vertx, MeterRegistry metrics, Clock clock) {
        this.endpoint = endpoint;
        this.till = till;
        this.meters = new Meters(metrics, "model", endpoint.name());
        this.clock = clock;
        this.client = new ChatClient(endpoint, vertx, clock);
        this.listedContexts = client.contexts()
                .ifNoItem()
                .after(LISTING_TIMEOUT)
                .fail()
                .onFailure()
                .recoverWithItem(Map.of())
                .memoize()
                .forFixedDuration(LISTING_TERM);
        this.governor = new Governor(endpoint.limits(), InstantSource.system(), timerOn(vertx));
        this.guards = new Guards<>(
                endpoint.limits(), governor, failure -> Uni.createFrom().item(new Exchange.Failed(failure)), () -> {
                    LOG.warnf("Provider %s keeps failing, so its breaker has opened.", endpoint.name());
                    meters.breakerOpened();
                });
    }

    int concurrency() {
        return governor.limit();
    }

    Dialect dialect(Model model) {
        return dialects.getOrDefault(model.id(), endpoint.dialect());
    }

    /** Does nothing when another call has moved on from that dialect already. */
    void learn(Model model, Dialect refused, Dialect next) {
        dialects.compute(model.id(), (_, known) -> known == null || known.equals(refused) ? next : known);
    }

    /** Empty when the server lists none, or does not answer. */
    Uni<Optional<String>> firstModel() {
        return client.firstModel()
                .ifNoItem()
                .after(LISTING_TIMEOUT)
                .fail()
                .onFailure()
                .recoverWithItem(Optional.empty());
    }

    /** As the owner set it, or else as the server lists it, or else a cautious guess. */
    Uni<Integer> contextTokens(Model model) {
        Endpoint.Contexts contexts = endpoint.contexts();
        return contexts.setFor(model.id())
                .map(tokens -> Uni.createFrom().item(tokens))
                .orElseGet(() -> listedContexts.map(listed -> listed.getOrDefault(model.id(), contexts.usual())));
    }

    Uni<Exchange> exchange(Call call) {
        String body = call.body();
        Usage most = call.most(body);
        return guards.retried(call.effort(), () -> attempt(call, body, till.reservation(most, call.cap())));
    }

    private Uni<Exchange> attempt(Call call, String body, Till.Reservation reservation) {
        return guards.admitted(call.effort(), () -> send(call, body, reservation))
                .chain(completion -> check(completion, call.chat().question().form()))
                .call(replied -> close(reservation, call.entry(replied, clock.instant())))
                .onFailure()
                .call(cause -> close(reservation, call.entry(CallFailure.of(cause), clock.instant())))
                .onCancellation()
                .invoke(() -> close(reservation, call.entry(CallFailure.cancelled(), clock.instant()))
                        .subscribe()
                        .with(_ -> {}, cause -> LOG.warn("A cancelled request could not be recorded.", cause)))
                .map(Exchange.class::cast);
    }

    private Uni<Completion> send(Call call, String body, Till.Reservation reservation) {
        ReplyListener listener = call.chat().listener();
        return reservation
                .take()
                .chain(granted -> granted
                        ? meters.timed(guards.timed(
                                () -> listener == null ? client.complete(body) : client.stream(body, listener)))
                        : capReached(call.cap()));
    }

    // A form's own checks may be slow.
    private static Uni<Exchange.Replied> check(Completion completion, Question.Form<?> form) {
        return Workers.blocking(() -> new Exchange.Replied(completion, ReplyReader.read(completion, form)));
    }

    static <T> Uni<T> capReached(Usage cap) {
        String detail = "was not asked, because that could pass the daily cap of " + cap.inWords()
                + ". Raise models.daily_cap, or wait for midnight UTC";
        return Uni.createFrom().failure(new CallFailure(Outcome.CAPPED, detail));
    }

    private Uni<Boolean> close(Till.Reservation reservation, Entry entry) {
        return reservation.record(entry, meters);
    }

    static Governor.Timer timerOn(Vertx vertx) {
        return (delay, task) -> vertx.setTimer(Math.max(1, delay.toMillis()), _ -> task.run());
    }
}
