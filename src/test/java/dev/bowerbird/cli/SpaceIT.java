package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.ClusterTools;
import dev.bowerbird.LongForm;
import dev.bowerbird.core.Vault;
import dev.bowerbird.evolution.remote.Loopback;
import dev.bowerbird.providers.bucket.BucketSettings;
import dev.bowerbird.providers.bucket.Seaweed;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life of a Space: its disk is lost at every stop, and a proxy stands before it. */
class SpaceIT {
    private static final String HOST = "owner-studio.hf.space";
    private static final String PASSWORD = "a long enough password";

    @TempDir
    Path folder;

    private PackagedProgram program;
    private int port;

    @BeforeEach
    void configure() throws IOException {
        port = ClusterTools.freePort();
        program = new PackagedProgram(folder)
                .with("PORT", Integer.toString(port))
                .with("SPACE_HOST", HOST + ",studio.example")
                .with("BOWERBIRD_PASSWORD", PASSWORD)
                .with("BOWERBIRD_SCHEDULE", "off")
                .with("BOWERBIRD_LOCAL_MODELS", "off")
                .with(Vault.KEY_VARIABLE, "the key of the backups");
        Seaweed.environment().forEach(program::with);
    }

    @AfterEach
    void stop() {
        program.close();
    }

    @Test
    @LongForm
    void whatAPersonDidOnTheDeskOrAtTheCommandLineOutlivesTheDisk() throws Exception {
        Process first = serve("first");
        Response signedIn = behindProxy().formParam("password", PASSWORD).post("/sign-in");
        assertThat(signedIn.header("Set-Cookie")).contains("; Secure");
        assertThat(signedIn.header("Location")).doesNotStartWith("http:");
        Map<String, String> cookies = signedIn.cookies();
        await().atMost(Duration.ofMinutes(1)).until(() -> backup(cookies) != null);
        behindProxy()
                .cookies(cookies)
                .formParam("family", "publishing")
                .post("/schedule/halt")
                .then()
                .statusCode(303)
                .header("Location", not(startsWith("http:")));
        Instant halted = Instant.now();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> Instant.parse(backup(cookies)).isAfter(halted));
        Files.writeString(folder.resolve("first/library/note.md"), "Edited just before the stop.");
        assertThat(program.run("restore", "--replace", "--studio", "first").err())
                .contains("Stop it first");
        first.destroy();
        first.waitFor();

        assertThat(program.run("halt", "evolution", "--studio", "second").err()).contains("Restored");
        PackagedProgram.Outcome set = program.run("init", "--yes", "--niche", "tides", "--json", "--studio", "second");
        assertThat(set.json().isObject()).as(set.err()).isTrue();

        JsonNode status = program.run("status", "--json", "--studio", "third").json();
        assertThat(status.path("halts").findValuesAsText("family"))
                .containsExactlyInAnyOrder("publishing", "evolution");
        assertThat(folder.resolve("third/studio.yaml")).content().contains("tides");
        assertThat(folder.resolve("third/library/note.md")).content().contains("Edited just before the stop.");
        assertThat(program.run("backup", "--check").out()).contains("All are whole.");
    }

    @Test
    @LongForm
    void processesTakeTurnsAndAFailureIsAlertedAndShown() throws Exception {
        program.run("halt", "evolution");
        Files.write(folder.resolve("studio/library/clip.mp4"), new byte[50 << 20]);
        List<Process> both = List.of(program.start("backup"), program.start("backup"));
        for (Process backup : both) {
            assertThat(backup.waitFor()).isZero();
        }
        assertThat(program.run("backup", "--list", "--json").json()).hasSize(2);

        List<String> alerts = new CopyOnWriteArrayList<>();
        try (Loopback webhook = new Loopback(exchange -> {
            alerts.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            Loopback.answer(exchange, 200, "");
        })) {
            program.with("BOWERBIRD_WEBHOOK_URL", webhook.address()).with(BucketSettings.SECRET_KEY, "wrong");
            PackagedProgram.Outcome resumed = program.run("resume");

            assertThat(resumed.exitCode()).isZero();
            assertThat(resumed.err()).contains("was not backed up");
            assertThat(alerts).singleElement().asString().contains("backup-failed");
        }
        assertThat(program.run("status").out()).contains("Backed up as of", "The last attempt failed.");
    }

    private Process serve(String studio) throws IOException {
        Process server = program.start("serve", "--studio", studio);
        await().atMost(Duration.ofMinutes(3))
                .ignoreExceptions()
                .until(() -> behindProxy().get("/sign-in").statusCode() == 200);
        return server;
    }

    private String backup(Map<String, String> cookies) {
        return behindProxy().cookies(cookies).get("/api/v1/status").path("backup.upToDate");
    }

    private RequestSpecification behindProxy() {
        return RestAssured.given()
                .baseUri("http://127.0.0.1")
                .port(port)
                .redirects()
                .follow(false)
                .header("Host", HOST)
                .header("Origin", "https://" + HOST)
                .header("X-Forwarded-Proto", "https")
                .header("X-Forwarded-For", "192.0.2.7");
    }
}
