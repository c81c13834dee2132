package dev.bowerbird.providers.generators;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Addresses;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Models from Meshy, in two paid tasks: the preview makes the mesh, and the refinement paints it. */
record Meshy(Service service, Commissioned wanted, @Nullable Double price) implements Maker {
    private static final String TASKS = "/openapi/v2/text-to-3d";
    private static final String PREVIEW = "preview";
    private static final String REFINE = "refine";
    private static final int LONGEST_PROMPT = 600;
    private static final int TRIANGLES = 30_000;
    private static final double MOST_DOLLARS = 0.75;
    private static final int MOST_MEGABYTES = 64;

    /** The preview takes 20 of the 30 credits. */
    private static final double PREVIEW_SHARE = 2.0 / 3;

    @Override
    public Uni<Step> submit(Calls calls, Map<String, String> handle) {
        String preview = handle.get(PREVIEW);
        String mode = preview == null ? PREVIEW : REFINE;
        ObjectNode body = Json.mapper().createObjectNode().put("mode", mode).put("ai_model", wanted.model());
        if (preview == null) {
            body.put("prompt", shortened(wanted.prompt()))
                    .put("should_remesh", true)
                    .put("target_polycount", TRIANGLES);
        } else {
            body.put("preview_task_id", preview);
        }
        Cost cost = Cost.priced(price, MOST_DOLLARS, preview == null ? PREVIEW_SHARE : 1 - PREVIEW_SHARE);
        return calls.send(
                        service,
                        ServiceRequest.post(TASKS, Body.json(body))
                                .paid(wanted.medium().label(), wanted.model(), cost))
                .map(reply -> {
                    String task = reply.json().path("result").asText("");
                    if (task.isBlank()) {
                        throw ServiceException.refused(service, "gave no task");
                    }
                    return new Step.Waiting(Map.of(mode, task));
                });
    }

    @Override
    public Uni<Step> poll(Calls calls, Map<String, String> handle) {
        String task = handle.getOrDefault(REFINE, handle.getOrDefault(PREVIEW, ""));
        return calls.send(service, ServiceRequest.get(TASKS + "/" + Addresses.encoded(task)))
                .map(ServiceReply::json)
                .chain(state -> switch (state.path("status").asText()) {
                    case "SUCCEEDED" ->
                        handle.containsKey(REFINE)
                                ? fetch(calls, state.at("/model_urls/glb").asText())
                                : Uni.createFrom().item(new Step.Onward(handle));
                    case "FAILED" ->
                        throw ServiceException.refused(
                                service,
                                "could not make the model: "
                                        + state.at("/task_error/message").asText("it gave no reason"));
                    case "CANCELED" -> throw ServiceException.refused(service, "says that the task was cancelled");
                    default -> Uni.createFrom().item(new Step.Waiting(handle));
                });
    }

    private Uni<Step> fetch(Calls calls, String address) {
        return calls.download(service, address, MOST_MEGABYTES).map(file -> Signatures.model(service, file.bytes()));
    }

    private static String shortened(String prompt) {
        return prompt.length() <= LONGEST_PROMPT
                ? prompt
                : prompt.substring(0, LONGEST_PROMPT).replaceFirst("\\s+\\S*$", "");
    }
}
