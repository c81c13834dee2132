package dev.bowerbird.shipping;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bowerbird.Fixtures;
import dev.bowerbird.LongForm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JVM image without an engine: its steps, and then its program, as a user who is not root and has no home. */
@LongForm
class ImageIT {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final String[] UNPRIVILEGED =
            ROOT ? new String[] {"setpriv", "--reuid=1000", "--regid=1000", "--clear-groups"} : new String[0];
    private static final List<String> TOOLS =
            List.of("ffmpeg", "fonts", "mongodb", "piper", "voices", "models", "gitleaks");
    private static final String TOKEN = "a token for this test";

    @TempDir
    Path parent;

    @Test
    void itsStepsNeedNoRootAndItServesBehindAPasswordFromReadOnlyFilesUntilItIsStopped() throws Exception {
        assumeTrue(Fixtures.TOOLS.onPath("tini").isPresent() || System.getenv("CI") != null, "It needs tini");
        Path image = parent.resolve("image");
        Path studio = Files.createDirectory(parent.resolve("studio"));
        Files.writeString(studio.resolve("studio.yaml"), "channels: [{video: {resolution: 180}}]");
        try (Shell engine = new Shell(parent.resolve("engine"));
                Shell user = new Shell(parent.resolve("user"), UNPRIVILEGED)) {
            copyIn(engine, image);
            user.with("HOME", "/nonexistent").with("BOWERBIRD_CACHE", parent.resolve("tmp"));
            user.run(parent.resolve("scripts/image/fetch-tools"), image).succeeded();
            user.run(parent.resolve("scripts/image/prepare"), image).succeeded();
            engine.run("chmod", "-R", "a-w", image).succeeded();
            try {
                user.with("BOWERBIRD_STUDIO", studio).with("BOWERBIRD_SCHEDULE", "off");
                refusesToServeWithoutAPassword(user, image.resolve("bin/bowerbird"));
                makesAVideoAndEndsCleanly(user, image.resolve("bin/bowerbird"));
            } finally {
                engine.run("chmod", "-R", "u+w", image);
            }
        }
        assertThat(studio.resolve("data/mongodb/mongod.lock")).isEmptyFile();
        assertThat(parent.resolve("tmp/models-onnx").toFile().listFiles())
                .as("no model was converted again")
                .hasSize(2)
                .allMatch(model -> Files.isSymbolicLink(model.toPath()));
        assertThat(parent.resolve("tmp/voices-prepared").toFile().listFiles())
                .anyMatch(voice -> Files.isSymbolicLink(voice.toPath()));
    }

    /** What the Dockerfile copies, and the tools that this machine has fetched already. */
    private void copyIn(Shell engine, Path image) throws IOException, InterruptedException {
        engine.assemble(image.resolve("program"));
        engine.run("cp", "-R", Path.of("scripts").toAbsolutePath(), parent).succeeded();
        engine.run("cp", parent.resolve("scripts/image/bowerbird"), Files.createDirectory(image.resolve("bin")))
                .succeeded();
        Path tools = Files.createDirectory(image.resolve("tools"));
        for (String tool : TOOLS) {
            Path fetched = Fixtures.TOOLS.cache().resolve(tool);
            if (Files.exists(fetched)) {
                engine.run("cp", "-a", fetched, tools).succeeded();
            }
        }
        if (ROOT) {
            engine.run("chown", "-R", "1000:1000", parent).succeeded();
        }
    }

    private static void refusesToServeWithoutAPassword(Shell user, Path program) throws Exception {
        Shell.Outcome open = user.with("PORT", freePort()).run(program, "serve");

        assertThat(open.exitCode()).isEqualTo(2);
        assertThat(open.err()).contains("does not start without a password", "0.0.0.0");
    }

    private static void makesAVideoAndEndsCleanly(Shell user, Path program) throws Exception {
        int port = freePort();
        Process container = user.with("PORT", port)
                .with("BOWERBIRD_HOST", "127.0.0.1")
                .with("BOWERBIRD_TOKEN", TOKEN)
                // A cache that cannot be used is then an error.
                .with("BOWERBIRD_JAVA_OPTS", "-XX:AOTMode=on")
                .start(program, "serve");
        await().atMost(Duration.ofMinutes(2))
                .failFast(() -> !container.isAlive())
                .ignoreExceptions()
                .until(() -> given().port(port).get("/q/health/ready").statusCode() == 200);
        assertThat(given().port(port).get("/api/v1/jobs").statusCode()).isEqualTo(401);

        Shell.Outcome run = user.run(program, "run", "--date", "2027-08-11", "--topic", "Perseids", "--json");
        assertThat(run.json().at("/items/0/disposition").asText()).isEqualTo("in-review");

        List<ProcessHandle> children = container.descendants().toList();
        assertThat(children).as("the JVM and the database").hasSizeGreaterThanOrEqualTo(2);
        container.destroy();
        Shell.Outcome ended = user.end(container);
        assertThat(ended.exitCode()).isIn(0, 143);
        assertThat(ended.err()).contains("stopped in").doesNotContain("preparing a quick start", "ERROR", "Exception");
        assertThat(children).noneMatch(ProcessHandle::isAlive);
    }

    private static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }
}
