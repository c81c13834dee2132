package dev.bowerbird.providers;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Download;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The way to outside services of pictures, speech and music, behind the guards and the cap of the language models. */
@Singleton
public class MediaServices {
    private final Settings settings;
    private final Providers providers;

    private final KillSwitch killSwitch;
    private final Vertx vertx;
    private final MeterRegistry metrics;
    private final Clock clock;
    private final Map<Service, ServiceLine> lines = new ConcurrentHashMap<>();

    public MediaServices(
            Settings settings,
            Providers providers,
            KillSwitch killSwitch,
            Vertx vertx,
            MeterRegistry metrics,
            Clock clock) {
        this.settings = settings;
        this.providers = providers;

        this.killSwitch = killSwitch;
        this.vertx = vertx;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** The account is an item's or a cycle's id, as for the language models. */
    public Calls charged(String channel, String account) {
        return new Calls() {
            @Override
            public Uni<ServiceReply> send(Service service, ServiceRequest request) {
                ServiceRequest.Charge charge = request.charge();
                return through(
                        service,
                        line -> charge == null
                                ? line.free(request)
                                : payer(channel, account).chain(payer -> line.paid(request, charge, payer)));
            }

            @Override
            public Uni<Download> download(Service service, String address, int mostMegabytes) {
                return through(service, line -> line.download(address, mostMegabytes));
            }
        };
    }

    /** Lets a service that had run out of credit be asked again at once. */
    public void expectCredit() {
        lines.values().forEach(ServiceLine::forgetWantOfCredit);
    }

    // On a worker, because the first line loads the libraries, and callers go on to decode and store files.
    private <T> Uni<T> through(Service service, Function<ServiceLine, Uni<T>> call) {
        return Workers.blocking(
                        () -> lines.computeIfAbsent(service, _ -> new ServiceLine(service, vertx, metrics, clock)))
                .chain(call::apply)
                .emitOn(Infrastructure.getDefaultWorkerPool());
    }

    private Uni<ServiceLine.Payer> payer(String channel, String account) {
        return killSwitch
                .check(Family.CREATION)
                .chain(() -> Workers.blocking(
                        () -> new ServiceLine.Payer(channel, account, providers.till(), ModelSettings.cap(settings))));
    }
}
