package dev.bowerbird.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's fetching, on a machine that has only a few basic programs, against a mirror on loopback. */
class ToolsScriptTest {
    private record Outcome(int exitCode, String output) {}

    @TempDir
    Path home;

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer mirror;

    @BeforeEach
    void prepareMachineAndMirror() throws IOException {
        Path bin = Files.createDirectory(home.resolve("bin"));
        for (String program : List.of("curl", "mkdir", "dirname", "mv", "chmod", "uname")) {
            Files.createSymbolicLink(
                    bin.resolve(program),
                    Tools.fromEnvironment().onPath(program).orElseThrow());
        }
        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            try (exchange) {
                boolean served = path.matches("/good/(micromamba-(linux|osx)-\\w+|rhasspy/piper-voices/resolve/.*)");
                exchange.sendResponseHeaders(served ? 200 : 404, 0);
                exchange.getResponseBody().write(path.getBytes(UTF_8));
            }
        });
        mirror.start();
    }

    @AfterEach
    void stopMirror() {
        mirror.stop(0);
    }

    private Outcome call(String function, String mirrorFolder, boolean offline) throws Exception {
        String url = "http://127.0.0.1:%d/%s".formatted(mirror.getAddress().getPort(), mirrorFolder);
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", "set -eu; source scripts/tools.sh; " + function)
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment()
                .putAll(Map.of(
                        "PATH", home.resolve("bin").toString(),
                        "BOWERBIRD_CACHE", home.resolve("my cache").toString(),
                        "BOWERBIRD_MICROMAMBA_URL", url,
                        "BOWERBIRD_MODEL_HUB", url,
                        "BOWERBIRD_OFFLINE", String.valueOf(offline)));
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), output);
    }

    @Test
    void whatIsMissingIsAnnouncedAndFetchedOnce() throws Exception {
        Outcome first = call("need_micromamba; need_voices", "good", false);

        assertThat(first.exitCode()).as(first.output()).isZero();
        assertThat(first.output()).contains("fetching micromamba", "fetching the voice en_US-john-medium");
        assertThat(home.resolve("my cache/bin/micromamba")).isExecutable();
        assertThat(home.resolve("my cache/voices/en_US-john-medium.onnx.json")).isNotEmptyFile();

        requests.clear();
        assertThat(call("need_micromamba; need_voices", "good", false)).isEqualTo(new Outcome(0, ""));
        assertThat(requests).isEmpty();
    }

    @Test
    void aFailedDownloadLeavesNoProgramAndNamesTheLineToRun() throws Exception {
        Outcome outcome = call("need_micromamba", "gone", false);

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.output()).contains("micro.mamba.pm/install.sh");
        assertThat(home.resolve("my cache/bin/micromamba")).doesNotExist();
    }

    @Test
    void aScannerThatCannotBeFetchedStopsNothingAndIsAskedForOnce() throws Exception {
        Outcome first = call("need_gitleaks", "gone", false);

        assertThat(first.exitCode()).isZero();
        assertThat(first.output()).contains("built-in rules");
        assertThat(call("need_gitleaks", "gone", false)).isEqualTo(new Outcome(0, ""));
    }

    @Test
    void offlineNothingIsFetched() throws Exception {
        Outcome outcome = call("need_voices", "good", true);

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.output()).contains("BOWERBIRD_OFFLINE=true forbids");
        assertThat(requests).isEmpty();
    }
}
