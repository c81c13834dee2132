package dev.bowerbird.providers.generators;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import dev.bowerbird.providers.services.StrictService.Asked;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Stand-ins for the generators, which hold requests to what each service documents. */
public final class GeneratorStandIns {
    public static final String KEY = "a-key-for-the-stand-in";

    private GeneratorStandIns() {}

    public static StrictService stability(byte[] jpeg) {
        return new StrictService("Authorization", "Bearer " + KEY)
                .on("POST /v2beta/stable-image/generate/(core|sd3|ultra)", asked -> {
                    Map<String, String> form = asked.form();
                    assertThat(form.keySet())
                            .isSubsetOf("prompt", "negative_prompt", "aspect_ratio", "seed", "output_format");
                    assertThat(form.get("prompt")).hasSizeBetween(1, 10_000);
                    assertThat(form.get("aspect_ratio")).isIn("9:16", "1:1", "16:9");
                    assertThat(form.get("output_format")).isIn("jpeg", "png", "webp");
                    assertThat(asked.header("Accept")).isEqualTo("image/*");
                    return Answer.bytes("image/jpeg", jpeg).with("finish-reason", "SUCCESS");
                });
    }

    /** Pictures, moderation and a vision model, all of which find nothing wrong. */
    public static StrictService openAi(byte[] picture, String authorization) {
        return new StrictService("Authorization", authorization)
                .on("POST /images/generations", asked -> {
                    JsonNode body =
                            asked.json(Set.of("model", "prompt"), Set.of("size", "n", "quality", "output_format"));
                    assertThat(body.path("size").asText()).isIn("1024x1024", "1024x1536", "1536x1024");
                    return Answer.json(200, Map.of("created", 1, "data", List.of(Map.of("b64_json", picture))));
                })
                .on("POST /moderations", asked -> {
                    JsonNode input =
                            asked.json(Set.of("input"), Set.of("model")).path("input");
                    assertThat(input).singleElement().satisfies(GeneratorStandIns::isAFrame);
                    return moderation(false);
                })
                .on("POST /chat/completions", asked -> {
                    JsonNode parts =
                            asked.json(Set.of("model", "messages"), Set.of()).at("/messages/1/content");
                    assertThat(parts.valueStream().skip(1)).isNotEmpty().allSatisfy(GeneratorStandIns::isAFrame);
                    return completion("```json\n{\"safe\": true, \"reason\": \"A landscape.\"}\n```", "stop");
                });
    }

    public static StrictService openRouter(byte[] picture) {
        return new StrictService("Authorization", "Bearer " + KEY).on("POST /images", asked -> {
            JsonNode body = asked.json(Set.of("model", "prompt"), Set.of("aspect_ratio", "output_format", "seed"));
            assertThat(body.path("aspect_ratio").asText()).isIn("9:16", "1:1", "16:9");
            return Answer.json(
                    200, Map.of("data", List.of(Map.of("b64_json", picture)), "usage", Map.of("cost", 0.03)));
        });
    }

    /** The clip is in progress until it is ready. */
    public static StrictService fal(byte[] clip, AtomicBoolean ready) {
        StrictService fal = new StrictService("Authorization", "Key " + KEY);
        String file = fal.file("/files/clip.mp4", "video/mp4", clip);
        String request = fal.url() + "/fal-ai/ltx-2.3/requests/r1";
        return fal.on("POST /fal-ai/ltx-2.3/text-to-video/fast", asked -> {
                    JsonNode input = asked.json(
                            Set.of("prompt"),
                            Set.of("aspect_ratio", "duration", "resolution", "fps", "generate_audio"));
                    assertThat(input.path("aspect_ratio").asText()).isIn("9:16", "16:9");
                    assertThat(input.path("duration").intValue()).isEven().isBetween(6, 10);
                    return Answer.json(
                            200,
                            Map.of(
                                    "request_id",
                                    "r1",
                                    "status_url",
                                    request + "/status",
                                    "response_url",
                                    request,
                                    "cancel_url",
                                    request + "/cancel"));
                })
                .on(
                        "GET /fal-ai/ltx-2.3/requests/r1/status",
                        _ -> ready.get()
                                ? Answer.json(200, Map.of("status", "COMPLETED"))
                                : Answer.json(202, Map.of("status", "IN_PROGRESS")))
                .on("PUT /fal-ai/ltx-2.3/requests/r1/cancel", _ -> Answer.json(202, "{}"))
                .on("GET /fal-ai/ltx-2.3/requests/r1", _ -> {
                    assertThat(ready).isTrue();
                    return Answer.json(200, Map.of("video", Map.of("url", file)));
                });
    }

    /** Each task is in progress when it is first asked after. Only the refined one has the model. */
    public static StrictService meshy(byte[] glb) {
        StrictService meshy = new StrictService("Authorization", "Bearer " + KEY);
        String file = meshy.file("/assets/model.glb", "model/gltf-binary", glb);
        return meshy.on("POST /openapi/v2/text-to-3d", asked -> task(asked, meshy))
                .on("GET /openapi/v2/text-to-3d/(preview|refine)-task", asked -> {
                    boolean done = meshy.requests("GET " + asked.path()).size() > 1;
                    String glbUrl = asked.path().endsWith("refine-task") ? file : meshy.url() + "/assets/unpainted.glb";
                    return Answer.json(
                            200,
                            done
                                    ? Map.of("status", "SUCCEEDED", "model_urls", Map.of("glb", glbUrl))
                                    : Map.of("status", "IN_PROGRESS"));
                });
    }

    public static Answer moderation(boolean flagged) {
        return Answer.json(
                200,
                Map.of(
                        "results",
                        List.of(Map.of(
                                "flagged", flagged, "categories", Map.of("violence", flagged, "sexual", false)))));
    }

    static Answer completion(String text, String finish) {
        return Answer.json(
                200, Map.of("choices", List.of(Map.of("finish_reason", finish, "message", Map.of("content", text)))));
    }

    private static Answer task(Asked asked, StrictService meshy) {
        String mode = asked.json().path("mode").asText();
        if (mode.equals("preview")) {
            JsonNode body =
                    asked.json(Set.of("mode", "prompt"), Set.of("ai_model", "should_remesh", "target_polycount"));
            assertThat(body.path("prompt").asText()).hasSizeBetween(1, 600);
        } else {
            assertThat(mode).isEqualTo("refine");
            assertThat(asked.json(Set.of("mode", "preview_task_id"), Set.of("ai_model"))
                            .path("preview_task_id")
                            .asText())
                    .isEqualTo("preview-task");
            assertThat(meshy.requests("GET .*/preview-task"))
                    .as("the preview has succeeded")
                    .hasSizeGreaterThan(1);
        }
        return Answer.json(202, Map.of("result", mode + "-task"));
    }

    private static void isAFrame(JsonNode part) {
        assertThat(part.path("type").asText()).isEqualTo("image_url");
        assertThat(part.at("/image_url/url").asText()).startsWith("data:image/jpeg;base64,/9j/");
    }
}
