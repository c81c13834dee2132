package dev.bowerbird.director;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.LongForm;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A thousand turns with the packaged program, which is killed halfway. Only the model is scripted. */
@LongForm
class LongMemoryIT {

    private static final int TURNS = Integer.getInteger("director.turns", 1000);
    private static final int ARCHIVED_EVERY = 100;
    private static final int CONTEXT_TOKENS = 8192;
    private static final String PREFERENCE = "No more puns in openings.";

    @TempDir
    Path folder;

    private final AtomicInteger largestRequest = new AtomicInteger();
    private final List<String> writersBriefs = new CopyOnWriteArrayList<>();
    private volatile String directorsPrompt = "";
    private int port;

    @Test
    void aPreferenceOfTurnThreeReachesTheWriterUntilItsCommitIsReverted() throws Exception {
        try (StandIn model = StandIn.start(this::reply);
                PackagedProgram program = new PackagedProgram(folder)) {
            Process server = serve(configured(program, model));
            String conversation =
                    api().body("{}").post("/agents/director/conversations").path("id");

            for (int turn = 1; turn <= TURNS; turn++) {
                say(
                        conversation,
                        turn == 3
                                ? "I watched them all. " + PREFERENCE
                                : "Thought %d: what about a video on comets, some day?".formatted(turn));
                model.forgetRequests();
                if (turn % ARCHIVED_EVERY == 0) {
                    // No person types this fast, so the work behind the turns is given time to catch up.
                    int fragments = turn / ARCHIVED_EVERY;
                    await().atMost(Duration.ofMinutes(3))
                            .pollInterval(Duration.ofMillis(500))
                            .until(() -> notesOf("archive").size() >= fragments);
                }
                if (turn == TURNS / 2) {
                    server.destroyForcibly().waitFor();
                    server = serve(program);
                }
            }

            List<MemoryNote> journal = notesOf("journal");
            long compactions = journal.stream()
                    .filter(note -> note.field("kind").equals("compaction"))
                    .count();
            System.out.printf(
                    "%d turns, %d compactions, at most %d tokens a request.%n",
                    TURNS, compactions, largestRequest.get());
            assertThat(compactions).isGreaterThan(2);
            assertThat(largestRequest).hasValueLessThanOrEqualTo(CONTEXT_TOKENS);
            assertThat(directorsPrompt).contains(PREFERENCE).doesNotContain("I watched them all");
            assertThat(briefsOn("2027-08-11", program)).allMatch(brief -> brief.contains(PREFERENCE));

            JsonNode commits =
                    program.run("memory", "log", "system/preferences", "--json").json();
            assertThat(program.run("memory", "revert", commits.findValue("id").asText())
                            .exitCode())
                    .isZero();

            assertThat(briefsOn("2027-12-12", program)).noneMatch(brief -> brief.contains("puns"));
            say(conversation, "And now?");
            assertThat(directorsPrompt).doesNotContain(PREFERENCE);
            assertThat(model.complaints()).isEmpty();
        }
    }

    private Reply reply(Request request) {
        if (request.schemaName().equals("script")) {
            writersBriefs.add(request.data().toString());
        }
        if (Set.of("ideas", "plan", "script").contains(request.schemaName())) {
            return DirectorRig.idle(request);
        }
        // Counted apart from the studio's own estimate, and more strictly than English needs.
        int characters = request.body().path("messages").findValuesAsText("content").stream()
                .mapToInt(String::length)
                .sum();
        largestRequest.accumulateAndGet(
                characters / 3 + request.body().path("max_tokens").asInt(), Math::max);
        if (!request.instructions().startsWith("You are the director")) {
            return DirectorRig.idle(request);
        }
        directorsPrompt = request.data().toString();
        return DirectorRig.last(request).path("text").asText().contains("puns")
                ? DirectorRig.call("remember", "quote", "no more puns")
                : DirectorRig.say("That could work, if the library has enough on it. I have made no change.");
    }

    private PackagedProgram configured(PackagedProgram program, StandIn model) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        WholeFiles.write(folder.resolve("studio/studio.yaml"), """
                models:
                  daily_cap: {requests: 1000000, tokens: 100000000000}
                  providers: {scripted: {base_url: "%s", model: stand-in, context_tokens: %d}}
                """.formatted(model.url(), CONTEXT_TOKENS));
        return program.with("PORT", String.valueOf(port))
                .with("BOWERBIRD_SCHEDULE", "off")
                .with("BOWERBIRD_LOCAL_MODELS", "off");
    }

    private Process serve(PackagedProgram program) throws IOException {
        Process server = program.start("serve");
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> api().get("/status").statusCode() == 200);
        return server;
    }

    private void say(String conversation, String text) {
        String answer = api().body(Json.write(Map.of("text", text)))
                .post("/conversations/{id}/messages", conversation)
                .asString();
        assertThat(Json.read(answer, JsonNode.class).at("/turn/state").asText())
                .as(answer)
                .isEqualTo("finished");
    }

    private List<String> briefsOn(String date, PackagedProgram program) throws IOException, InterruptedException {
        writersBriefs.clear();
        PackagedProgram.Outcome run = program.run("run", "--date", date, "--budget", "1", "--scripts-only");
        assertThat(writersBriefs).as(run.err()).isNotEmpty();
        return List.copyOf(writersBriefs);
    }

    private List<MemoryNote> notesOf(String domain) {
        StudioFolder studio = new StudioFolder(folder.resolve("studio"));
        String agent = api().get("/agents/director").path("id");
        return new Memory(studio, studio.agents().resolve(agent), Clock.systemUTC(), _ -> {}).notes(domain + "/");
    }

    private RequestSpecification api() {
        return given().baseUri("http://127.0.0.1")
                .port(port)
                .basePath("/api/v1")
                .contentType("application/json");
    }
}
