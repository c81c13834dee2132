package dev.bowerbird.providers;

import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Download;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** One outside service's client, guards and governor. They outlive a cycle. */
final class ServiceLine {
    private static final Logger LOG = Logger.getLogger(ServiceLine.class);

    /** After a service has said that its credit is spent, nothing that costs is sent to it for this long. */
    private static final Duration REST_WITHOUT_CREDIT = Duration.ofMinutes(10);

    /** Who pays, at which till, and under what cap. */
    record Payer(String channel, String account, Till till, Usage cap) {}

    private final ServiceClient client;
    private final ServiceErrors errors;
    private final Service service;
    private final Meters meters;
    private final Clock clock;
    private final Guards<ServiceReply, ServiceReply> requests;
    private final Guards<Download, Download> downloads;
    private volatile Instant withoutCreditUntil = Instant.MIN;

    ServiceLine(Service service, Vertx vertx, MeterRegistry metrics, Clock clock) {
        this.service = service;
        this.client = new ServiceClient(service, vertx, clock);
        this.errors = new ServiceErrors(service);
        this.meters = new Meters(metrics, "service", service.name());
        this.clock = clock;
        this.requests = guards(service.timeout(), service.perMinute(), vertx);
        // Files come from other servers, which have their own pace and outages.
        this.downloads = guards(ServiceClient.DOWNLOAD_TIME, Endpoint.Limits.ANY_PACE, vertx);
    }

    Uni<ServiceReply> free(ServiceRequest request) {
        return free(requests, () -> client.send(request));
    }

    Uni<Download> download(String address, int mostMegabytes) {
        return free(downloads, () -> client.download(address, mostMegabytes));
    }

    Uni<ServiceReply> paid(ServiceRequest request, ServiceRequest.Charge charge, Payer payer) {
        Usage most = new Usage(1, 0, charge.cost().micros());
        return requests.retried(
                        Guards.Effort.BRIEF,
                        () -> attempt(request, charge, payer, payer.till().reservation(most, payer.cap())))
                .onFailure(CallFailure.class)
                .transform(failure -> errors.translate(failure, true));
    }

    /** For when the owner says that there is credit again. */
    void forgetWantOfCredit() {
        withoutCreditUntil = Instant.MIN;
    }

    private <T> Uni<T> free(Guards<T, T> guards, Supplier<Uni<T>> request) {
        return guards.retried(
                        Guards.Effort.BRIEF,
                        () -> guards.admitted(Guards.Effort.BRIEF, () -> guards.timed(request))
                                .onItemOrFailure()
                                .invoke((_, cause) -> meters.countFree(
                                        cause == null
                                                ? Outcome.ACCEPTED
                                                : CallFailure.of(cause).outcome())))
                .onFailure(CallFailure.class)
                .transform(failure -> errors.translate(failure, false));
    }

    private Uni<ServiceReply> attempt(
            ServiceRequest request, ServiceRequest.Charge charge, Payer payer, Till.Reservation reservation) {
        var purpose = new Entry.Purpose(payer.channel(), payer.account(), charge.purpose(), "service", "", false);
        return requests.admitted(Guards.Effort.BRIEF, () -> send(request, reservation, payer.cap()))
                .call(reply -> reservation.record(entry(purpose, charge, reply), meters))
                .onFailure()
                .call(cause -> reservation.record(entry(purpose, charge, CallFailure.of(cause)), meters))
                .onFailure(CallFailure.class)
                .transform(failure -> didNoWork(failure) ? failure : failure.asLastTry())
                .onCancellation()
                .invoke(() -> reservation
                        .record(entry(purpose, charge, CallFailure.cancelled()), meters)
                        .subscribe()
                        .with(_ -> {}, cause -> LOG.warn("A cancelled request could not be recorded.", cause)));
    }

    private Uni<ServiceReply> send(ServiceRequest request, Till.Reservation reservation, Usage cap) {
        if (clock.instant().isBefore(withoutCreditUntil)) {
            String detail = "had no credit left a moment ago. Add some, and the work goes on";
            return Uni.createFrom().failure(new CallFailure(Outcome.NO_CREDIT, detail));
        }
        return reservation
                .take()
                .chain(granted -> granted ? requests.timed(() -> client.send(request)) : Provider.capReached(cap))
                .onFailure(CallFailure.class)
                .invoke(failure -> {
                    if (failure.outcome() == Outcome.NO_CREDIT) {
                        withoutCreditUntil = clock.instant().plus(REST_WITHOUT_CREDIT);
                    }
                });
    }

    private static boolean didNoWork(CallFailure failure) {
        return failure.outcome() == Outcome.THROTTLED
                || failure.outcome() == Outcome.UNREACHABLE
                || failure.status() == 503;
    }

    private Entry entry(Entry.Purpose purpose, ServiceRequest.Charge charge, ServiceReply reply) {
        Long cost = Responses.bill(reply.json().path("usage")).costMicros();
        if (cost == null && charge.cost().known()) {
            cost = charge.cost().micros();
        }
        return new Entry(
                purpose,
                service.name(),
                charge.model(),
                clock.instant(),
                Outcome.ACCEPTED,
                new Bill(0L, 0L, cost),
                "",
                null);
    }

    private Entry entry(Entry.Purpose purpose, ServiceRequest.Charge charge, CallFailure failure) {
        Bill bill = ServiceErrors.inDoubt(failure) ? Bill.UNKNOWN : Bill.NOTHING;
        return new Entry(
                purpose,
                service.name(),
                charge.model(),
                clock.instant(),
                failure.outcome(),
                bill,
                failure.detail(),
                null);
    }

    private <T> Guards<T, T> guards(Duration timeout, int perMinute, Vertx vertx) {
        var limits = new Endpoint.Limits(timeout, Endpoint.Limits.BACKOFF, service.concurrency(), perMinute);
        var governor = new Governor(limits, InstantSource.system(), Provider.timerOn(vertx));
        return new Guards<>(limits, governor, failure -> Uni.createFrom().failure(failure), () -> {
            LOG.warnf("The service %s keeps failing, so its breaker has opened.", service.name());
            meters.breakerOpened();
        });
    }
}
