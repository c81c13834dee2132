package dev.bowerbird.providers;

import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Download;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** The real client and its reading of errors, without guards or a database, for plain tests of a service's client. */
public final class DirectCalls implements Calls {
    private static final Vertx VERTX =
            Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1).setUseDaemonThread(true));

    private final List<ServiceRequest.Charge> charges = new CopyOnWriteArrayList<>();

    /** Of each paid request that was sent. */
    public List<ServiceRequest.Charge> charges() {
        return List.copyOf(charges);
    }

    @Override
    public Uni<ServiceReply> send(Service service, ServiceRequest request) {
        Optional.ofNullable(request.charge()).ifPresent(charges::add);
        return translated(client(service).send(request), service, request.charge() != null);
    }

    @Override
    public Uni<Download> download(Service service, String address, int mostMegabytes) {
        return translated(client(service).download(address, mostMegabytes), service, false);
    }

    private static ServiceClient client(Service service) {
        return new ServiceClient(service, VERTX, Clock.systemUTC());
    }

    private static <T> Uni<T> translated(Uni<T> call, Service service, boolean paid) {
        return call.onFailure(CallFailure.class)
                .transform(failure -> new ServiceErrors(service).translate(failure, paid));
    }
}
