package dev.bowerbird.providers.generators;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import io.smallrye.mutiny.Uni;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pictures from an OpenAI-compatible server.
 *
 * @param routed whether it is OpenRouter, which has its own path, and takes a ratio in place of a size
 */
record OpenAiImages(
        Service service, Commissioned wanted, @Nullable Double price, boolean routed) implements Maker {
    private static final double MOST_DOLLARS = 0.25;
    private static final int MOST_MEGABYTES = 32;
    private static final String ADDRESS = "address";

    @Override
    public Uni<Step> submit(Calls calls, Map<String, String> handle) {
        ObjectNode body =
                Json.mapper().createObjectNode().put("model", wanted.model()).put("prompt", wanted.prompt());
        if (routed) {
            body.put("aspect_ratio", wanted.aspect().ratio());
        } else {
            body.put("size", size());
        }
        ServiceRequest request = ServiceRequest.post(routed ? "/images" : "/images/generations", Body.json(body))
                .upTo(MOST_MEGABYTES)
                .paid(wanted.medium().label(), wanted.model(), Cost.priced(price, MOST_DOLLARS, 1));
        return calls.send(service, request).map(reply -> read(reply.json().at("/data/0")));
    }

    @Override
    public Uni<Step> poll(Calls calls, Map<String, String> handle) {
        return calls.download(service, handle.getOrDefault(ADDRESS, ""), MOST_MEGABYTES)
                .map(file -> Signatures.picture(service, file.bytes()));
    }

    /** GPT image models refuse {@code response_format}, so it is left out, and older ones answer with an address. */
    private Step read(JsonNode image) {
        if (!image.hasNonNull("b64_json") && image.hasNonNull("url")) {
            return new Step.Waiting(Map.of(ADDRESS, image.path("url").asText()));
        }
        try {
            return Signatures.picture(
                    service,
                    Base64.getMimeDecoder().decode(image.path("b64_json").asText("")));
        } catch (IllegalArgumentException notBase64) {
            throw ServiceException.refused(service, "sent a damaged picture");
        }
    }

    private String size() {
        int longSide = wanted.model().equals("dall-e-3") ? 1792 : 1536;
        return switch (wanted.aspect()) {
            case UPRIGHT -> "1024x" + longSide;
            case SQUARE -> "1024x1024";
            case WIDE -> longSide + "x1024";
        };
    }
}
