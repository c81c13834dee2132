package dev.bowerbird.providers.generators;

import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Body.Part;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stability's Stable Image, which takes a form and answers with the picture itself. */
record Stability(
        Service service, Commissioned wanted, @Nullable Double price) implements Maker {
    static final List<String> MODELS = List.of("core", "sd3", "ultra");

    private static final double MOST_DOLLARS = 0.10;
    private static final int MOST_MEGABYTES = 24;

    @Override
    public Uni<Step> submit(Calls calls, Map<String, String> handle) {
        Body form = Body.multipart(List.of(
                Part.text("prompt", wanted.prompt()),
                Part.text("negative_prompt", "text, letters, watermark, logo"),
                Part.text("aspect_ratio", wanted.aspect().ratio()),
                Part.text("output_format", "jpeg")));
        ServiceRequest request = ServiceRequest.post("/v2beta/stable-image/generate/" + wanted.model(), form)
                .header("Accept", "image/*")
                .upTo(MOST_MEGABYTES)
                .paid(wanted.medium().label(), wanted.model(), Cost.priced(price, MOST_DOLLARS, 1));
        return calls.send(service, request).map(reply -> {
            if (reply.header("finish-reason").equalsIgnoreCase("CONTENT_FILTERED")) {
                throw ServiceException.refused(service, "blurred the picture, because its content filter objected");
            }
            return Signatures.picture(service, reply.bytes());
        });
    }
}
