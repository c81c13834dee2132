package dev.bowerbird.providers.generators;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Clips from fal's queue. The addresses that it gives are kept, since they leave out part of the model's name. */
record Fal(Service service, Commissioned wanted, @Nullable Double price) implements Maker {
    private static final double MOST_DOLLARS_A_SECOND = 0.10;
    private static final int MOST_MEGABYTES = 150;
    private static final List<String> HANDLE = List.of("request_id", "status_url", "response_url");
    private static final String CANCEL = "cancel_url";

    @Override
    public Uni<Step> submit(Calls calls, Map<String, String> handle) {
        // It makes no square clips, so a square video shows the middle of a wide one.
        ObjectNode input = Json.mapper()
                .createObjectNode()
                .put("prompt", wanted.prompt())
                .put("aspect_ratio", wanted.aspect() == Aspect.UPRIGHT ? "9:16" : "16:9")
                .put("duration", wanted.seconds())
                .put("generate_audio", false);
        Cost cost = Cost.priced(price, MOST_DOLLARS_A_SECOND * wanted.seconds(), 1);
        return calls.send(
                        service,
                        ServiceRequest.post("/" + wanted.model(), Body.json(input))
                                .paid(wanted.medium().label(), wanted.model(), cost))
                .map(reply -> {
                    if (!HANDLE.stream().allMatch(reply.json()::hasNonNull)) {
                        throw ServiceException.refused(service, "did not say where the clip will be");
                    }
                    return new Step.Waiting(Stream.concat(HANDLE.stream(), Stream.of(CANCEL))
                            .filter(reply.json()::hasNonNull)
                            .collect(Collectors.toMap(
                                    field -> field,
                                    field -> reply.json().path(field).asText())));
                });
    }

    /** There is no failed state: a failure is an error beside "COMPLETED", or in place of the result. */
    @Override
    public Uni<Step> poll(Calls calls, Map<String, String> handle) {
        return calls.send(service, ServiceRequest.get(handle.getOrDefault("status_url", "")))
                .chain(reply -> {
                    if (reply.json().hasNonNull("error")) {
                        throw ServiceException.refused(
                                service,
                                "could not make the clip: "
                                        + reply.json().path("error").asText());
                    }
                    return reply.json().path("status").asText().equals("COMPLETED")
                            ? result(calls, handle.getOrDefault("response_url", ""))
                            : Uni.createFrom().item(new Step.Waiting(handle));
                });
    }

    @Override
    public Uni<Boolean> cancel(Calls calls, Map<String, String> handle) {
        String address = handle.get(CANCEL);
        return address == null
                ? Uni.createFrom().item(false)
                : calls.send(service, ServiceRequest.of("PUT", address, Body.NONE))
                        .replaceWith(true);
    }

    private Uni<Step> result(Calls calls, String address) {
        return calls.send(service, ServiceRequest.get(address))
                .onFailure(ServiceException.class)
                // The model's own failure is stored as the result, so a 500 here does not pass.
                .transform(failure -> failure.status() == 500
                        ? ServiceException.refused(service, "could not make the clip. " + failure.getMessage())
                        : failure)
                .chain(reply ->
                        calls.download(service, reply.json().at("/video/url").asText(), MOST_MEGABYTES))
                .map(file -> Signatures.clip(service, file.bytes()));
    }
}
