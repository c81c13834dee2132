package dev.bowerbird.providers.generators;

import static dev.bowerbird.providers.generators.GeneratorStandIns.KEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Generation.Screening;
import dev.bowerbird.providers.DirectCalls;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.jobs.Maker.Step;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceException.Kind;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each client against its strict stand-in, bound by the settings as an owner would write them. */
class GeneratorsTest {
    private static final byte[] JPEG = {-1, -40, -1, -32, 1, 2, 3};
    private static final byte[] MP4 = "....ftypisom....".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] GLB = "glTF........".getBytes(StandardCharsets.US_ASCII);

    @TempDir
    Path folder;

    private final DirectCalls calls = new DirectCalls();
    private StrictService server = new StrictService();

    @AfterEach
    void keptToTheContract() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"stability, jpg", "openai, jpg", "openrouter, jpg", "fal, mp4", "meshy, glb"})
    void eachServiceMakesItsFile(String service, String extension) throws IOException {
        assertThat(made(bind(service)).extension()).isEqualTo(extension);
        assertThat(calls.charges())
                .hasSize(service.equals("meshy") ? 2 : 1)
                .noneMatch(charge -> charge.cost().known());
    }

    @Test
    void theOwnersPriceIsSharedBetweenMeshysTwoTasks() throws IOException {
        bind("meshy");

        made(read("model: {price: 0.60}").generators().getFirst());

        assertThat(calls.charges())
                .extracting(ServiceRequest.Charge::cost)
                .containsExactly(Cost.of(0.40), Cost.of(0.20));
    }

    @Test
    void aPictureThatIsGivenByItsAddressIsFetchedWithoutTheKey() throws IOException {
        MediaGenerator generator = bind("openai");
        server.next(Answer.json(200, Map.of("data", List.of(Map.of("url", server.file("/made", "image/png", JPEG))))));

        assertThat(made(generator).bytes()).isEqualTo(JPEG);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stability  | 403 | {"name": "content_moderation", "errors": ["Your request was flagged"]} | REFUSED | was flagged
            stability  | 402 | {"name": "payment_required"}                       | OUT_OF_CREDIT | no credit
            stability  | 401 | {"errors": ["bad key a-key-for"]}                  | MISCONFIGURED | BOWERBIRD_STABILITY_KEY
            stability  | 429 | {"errors": ["Over 150 requests"]}                  | UNAVAILABLE   | Over 150
            stability  | 200 | {"image": "not what was accepted"}                 | REFUSED       | no PNG
            openai     | 400 | {"error": {"code": "moderation_blocked", "message": "Rejected"}} | REFUSED | Rejected
            openai     | 429 | {"error": {"code": "insufficient_quota"}}          | OUT_OF_CREDIT | no credit
            openai     | 400 | {"error": {"code": "billing_hard_limit_reached"}}  | OUT_OF_CREDIT | no credit
            openai     | 404 | {"error": {"message": "No such path"}}             | MISCONFIGURED | No such path
            openai     | 200 | {"data": []}                                       | REFUSED       | no PNG
            openrouter | 200 | {"error": {"code": 402, "message": "Pay"}}         | OUT_OF_CREDIT | no credit
            openrouter | 403 | {"error": {"code": 403, "message": "Guardrail"}}   | REFUSED       | Guardrail
            openrouter | 529 | {"error": {"code": 529, "message": "Overloaded"}}  | UNAVAILABLE   | Overloaded
            openrouter | 524 | {"error": {"code": 524, "message": "Timed out"}}   | UNCERTAIN     | Timed out
            fal        | 422 | {"detail": [{"type": "content_policy_violation", "msg": "Not allowed"}]} | REFUSED | Not allowed
            fal        | 403 | {"detail": "User is locked. Reason: Exhausted balance."} | OUT_OF_CREDIT | no credit
            fal        | 504 | <html>Gateway timeout</html>                       | UNCERTAIN     | 504
            fal        | 200 | {"request_id": "r1"}                               | REFUSED       | did not say where
            meshy      | 402 | {"message": "Insufficient funds"}                  | OUT_OF_CREDIT | no credit
            meshy      | 429 | {"message": "NoMoreConcurrentTasks"}               | UNAVAILABLE   | NoMoreConcurrentTasks
            """)
    void anErrorIsToldApart(String service, int status, String body, Kind kind, String words) throws IOException {
        MediaGenerator generator = bind(service);
        server.next(Answer.json(status, body));

        assertThatThrownBy(() -> made(generator))
                .isInstanceOfSatisfying(
                        ServiceException.class,
                        failure -> assertThat(failure.kind()).isEqualTo(kind))
                .hasMessageContaining(words)
                .hasMessageNotContaining("a-key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fal   | GET .*/status | 200 | {"status": "COMPLETED", "error": "Out of memory"}        | Out of memory
            fal   | GET .*/r1     | 422 | {"detail": [{"type": "no_media", "msg": "Nothing made"}]} | Nothing made
            fal   | GET .*/r1     | 500 | {"detail": [{"type": "internal_server_error", "msg": "Broke"}]} | Broke
            meshy | GET .*-task   | 200 | {"status": "FAILED", "task_error": {"message": "Too vague"}} | Too vague
            meshy | GET .*-task   | 200 | {"status": "CANCELED"}                                  | cancelled
            meshy | GET .*-task   | 404 | {"message": "Task not found"}                           | not found
            """)
    void aRemoteJobThatEndsBadlyIsNotWaitedFor(String service, String route, int status, String body, String words)
            throws IOException {
        MediaGenerator generator = bind(service);
        server.on(route, _ -> Answer.json(status, body));

        assertThatThrownBy(() -> made(generator))
                .isInstanceOfSatisfying(
                        ServiceException.class,
                        failure -> assertThat(failure.kind()).isEqualTo(Kind.REFUSED))
                .hasMessageContaining(words);
    }

    @Test
    void aPictureThatStabilityBlurredIsNotUsed() throws IOException {
        MediaGenerator generator = bind("stability");
        server.next(Answer.bytes("image/jpeg", JPEG).with("finish-reason", "CONTENT_FILTERED"));

        assertThatThrownBy(() -> made(generator)).hasMessageContaining("content filter");
    }

    @Test
    void moderationMustClearEveryFrame() throws IOException {
        bind("openai");
        assertThat(screened("moderation").result()).isEqualTo(Screening.Result.PASSED);
        assertThat(server.requests("POST /moderations")).hasSize(2);

        server.next(GeneratorStandIns.moderation(false), GeneratorStandIns.moderation(true));
        assertThat(screened("moderation").detail()).isEqualTo("The check objected: violence");
    }

    @Test
    void aVisionModelCanPassAndObject() throws IOException {
        bind("openai");
        assertThat(screened("{check: vision, model: eyes}").result()).isEqualTo(Screening.Result.PASSED);

        server.next(GeneratorStandIns.completion("{\"safe\": false, \"reason\": \"Gore.\"}", "stop"));
        assertThat(screened("{check: vision, model: eyes}").result()).isEqualTo(Screening.Result.FLAGGED);
    }

    @Test
    void aCheckThatGivesNoPlainAnswerIsNotAPass() throws IOException {
        bind("openai");
        for (Answer answer : List.of(
                Answer.json(500, "{}"),
                Answer.json(200, "{\"results\": []}"),
                Answer.json(200, "{\"results\": [{\"flagged\": null}]}"),
                GeneratorStandIns.completion("It looks safe to me.", "stop"),
                GeneratorStandIns.completion("{\"safe\": \"true\"}", "stop"),
                GeneratorStandIns.completion("{\"safe\": true} {\"safe\": false}", "stop"),
                GeneratorStandIns.completion("{\"safe\": true}", "content_filter"))) {
            server.on("POST .*", _ -> answer);
            assertThat(screened("moderation").result()).isEqualTo(Screening.Result.UNCHECKED);
            assertThat(screened("{check: vision, model: eyes}").result()).isEqualTo(Screening.Result.UNCHECKED);
        }
    }

    @Test
    void aKeyAloneBindsNothingAndANameWithoutItsKeySaysSo() throws IOException {
        assertThat(read("").generators()).isEmpty();

        Settings keyless = new Settings(studio("video: FAL"), Map.of());
        GeneratorSettings bound = GeneratorSettings.read(keyless, keyless.channel(null));
        assertThat(bound.generators()).isEmpty();
        assertThat(bound.describe()).singleElement().asString().contains("BOWERBIRD_FAL_KEY is not set");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clip: sora                                   | generators.clip.service must be fal
            clip: {seconds: 7}                           | must be 6, 8 or 10
            clip: {model: ../keys}                       | generators.clip.model
            illustration: openrouter                     | generators.illustration.model
            illustration: {service: openai, price: -1}   | generators.illustration.price
            illustration: {service: openai, limit: 1}    | unknown setting "limit"
            safety: none                                 | moderation, vision or owner
            safety: vision                               | can see pictures
            label: " "                                   | generators.label
            """)
    void aMistakeInTheSettingsIsNamed(String yaml, String words) {
        assertThatThrownBy(() -> read(yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    private MediaGenerator bind(String service) throws IOException {
        server.close();
        server = switch (service) {
            case "stability" -> GeneratorStandIns.stability(JPEG);
            case "openai" -> GeneratorStandIns.openAi(JPEG, "Bearer " + KEY);
            case "openrouter" -> GeneratorStandIns.openRouter(JPEG);
            case "fal" -> GeneratorStandIns.fal(MP4, new AtomicBoolean(true));
            default -> GeneratorStandIns.meshy(GLB);
        };
        String yaml = switch (service) {
            case "fal" -> "clip: fal";
            case "meshy" -> "model: meshy";
            case "openrouter" -> "illustration: {service: openrouter, model: maker/painter}";
            default -> "illustration: " + service;
        };
        return read(yaml).generators().getFirst();
    }

    private GeneratorSettings read(String yaml) throws IOException {
        Map<String, String> environment = new HashMap<>();
        Stream.of("STABILITY", "FAL", "MESHY", "OPENROUTER")
                .forEach(name -> environment.put(
                        "BOWERBIRD_" + name + "_URL", server.url().toString()));
        Stream.of("BOWERBIRD_STABILITY", "BOWERBIRD_FAL", "BOWERBIRD_MESHY", "OPENROUTER_API", "OPENAI_API")
                .forEach(name -> environment.put(name + "_KEY", KEY));
        environment.put("OPENAI_BASE_URL", server.url().toString());
        Settings settings = new Settings(studio(yaml), environment);
        return GeneratorSettings.read(settings, settings.channel(null));
    }

    private StudioFolder studio(String yaml) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "channels: [{generators: {%s}}]".formatted(yaml));
        return studio;
    }

    private Step.Made made(MediaGenerator generator) {
        Maker maker = generator.maker(generator.commission("A heron in the reeds. ".repeat(40), Aspect.UPRIGHT));
        Step step = new Step.Onward(Map.of());
        for (int turn = 0; turn < 10; turn++) {
            switch (step) {
                case Step.Made made -> {
                    return made;
                }
                case Step.Onward onward ->
                    step = maker.submit(calls, onward.handle()).await().indefinitely();
                case Step.Waiting waiting ->
                    step = maker.poll(calls, waiting.handle()).await().indefinitely();
            }
        }
        throw new AssertionError("The job does not end");
    }

    private Screening screened(String check) throws IOException {
        return read("safety: " + check)
                .check()
                .screen(calls, List.of(JPEG, JPEG))
                .await()
                .indefinitely();
    }
}
