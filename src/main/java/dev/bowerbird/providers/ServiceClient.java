package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Workers;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Addresses;
import dev.bowerbird.providers.web.Download;
import dev.bowerbird.providers.web.Fetcher;
import dev.bowerbird.providers.web.Trust;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Sends single requests and downloads for one service. Every failure is a {@link CallFailure}. */
final class ServiceClient {
    static final Duration DOWNLOAD_TIME = Duration.ofMinutes(3);

    private final Service service;
    private final ServiceErrors errors;
    private final Wire wire;
    private final Fetcher fetcher;
    private final Clock clock;

    ServiceClient(Service service, Vertx vertx, Clock clock) {
        this.service = service;
        this.errors = new ServiceErrors(service);
        this.wire = new Wire(service.url(), service::quote, vertx, clock);
        this.fetcher = new Fetcher(vertx);
        this.clock = clock;
    }

    Uni<ServiceReply> send(ServiceRequest request) {
        return Uni.createFrom()
                .deferred(() -> wire.send(
                        options(request), Buffer.buffer(request.body().bytes()), request.mostMegabytes() << 20))
                .chain(received -> Workers.blocking(() -> read(received)));
    }

    Uni<Download> download(String typed, int mostMegabytes) {
        return Uni.createFrom()
                .deferred(() -> {
                    URI address = Addresses.typed(typed);
                    Trust trust = address.getHost().equals(service.url().getHost()) ? Trust.OWNER : Trust.UNTRUSTED;
                    return fetcher.fetch(
                            new Fetcher.Request(address, trust, mostMegabytes, DOWNLOAD_TIME, service.userAgent()));
                })
                .onFailure(Failures::expected)
                .transform(failure -> errors.ofDownload(failure, clock.instant()));
    }

    private RequestOptions options(ServiceRequest request) {
        RequestOptions options = new RequestOptions()
                .setMethod(HttpMethod.valueOf(request.method()))
                .setAbsoluteURI(address(request.target()))
                .putHeader("User-Agent", service.userAgent());
        request.headers().forEach(options::putHeader);
        if (!request.body().contentType().isEmpty()) {
            options.putHeader("Content-Type", request.body().contentType());
        }
        Service.Login login = service.login();
        return login == null
                ? options
                : options.putHeader(login.header(), login.prefix() + login.key().secret());
    }

    private String address(String target) {
        if (target.isEmpty() || target.startsWith("/") || target.startsWith("?")) {
            return service.url() + target;
        }
        return Addresses.parse(target)
                .filter(address -> address.getRawUserInfo() == null
                        && Addresses.origin(address).equals(Addresses.origin(service.url())))
                .orElseThrow(() -> new CallFailure(
                        Outcome.REJECTED, "gave an address on another server, to which its key is not sent"))
                .toString();
    }

    private ServiceReply read(Wire.Received received) {
        Map<String, String> headers = new HashMap<>();
        received.headers().forEach((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value));
        byte[] bytes = received.body().getBytes();
        var reply = new ServiceReply(received.status(), Map.copyOf(headers), bytes, tree(bytes));
        errors.check(reply, received.retryAfter());
        return reply;
    }

    private static JsonNode tree(byte[] bytes) {
        try {
            JsonNode tree = Json.mapper().readTree(bytes);
            return tree.isContainerNode() ? tree : Json.mapper().missingNode();
        } catch (IOException notJson) {
            return Json.mapper().missingNode();
        }
    }
}
