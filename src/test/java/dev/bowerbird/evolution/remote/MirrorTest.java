package dev.bowerbird.evolution.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MirrorTest {
    private static final String TOKEN = "may-read-it";
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    private BareRepository upstream;
    private Loopback server;

    @BeforeEach
    void serve() throws IOException {
        upstream = BareRepository.project(folder);
        server = new Loopback(new GitOverHttp(upstream.bare, TOKEN));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String fetch(Loopback from, String token, String branch, Allowance allowance) throws IOException {
        try (Mirror mirror = Mirror.in(folder.resolve("mirror"), allowance)) {
            return mirror.fetchBranch(new GitRemote(from.address() + "/a.git", token), branch)
                    .name();
        }
    }

    @Test
    void theTokenOpensTheRemoteAndIsInNoAddressOrFile() throws IOException {
        assertThat(fetch(server, TOKEN, "main", Allowance.USUAL)).isEqualTo(upstream.inBare("rev-parse", "main"));

        assertThat(server.requests.toString() + Files.readString(folder.resolve("mirror/config")))
                .doesNotContain(TOKEN);
    }

    @Test
    void aWrongTokenOrBranchSaysWhatToCheck() {
        assertThatThrownBy(() -> fetch(server, "not-the-token", "main", Allowance.USUAL))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContaining("not authorized")
                .hasMessageNotContaining("not-the-token");
        assertThatThrownBy(() -> fetch(server, TOKEN, "trunk", Allowance.USUAL))
                .isInstanceOf(WorkFailedException.class)
                .hasMessageContaining("refs/heads/trunk");
    }

    @Test
    void aRemoteThatSendsTooMuchOrTooSlowlyIsCutOffAndCanBeReadLater() throws IOException {
        assertThatThrownBy(() -> fetch(server, TOKEN, "main", new Allowance(AMPLE, AMPLE, 900)))
                .hasMessageContaining("more than the limit");
        assertThatThrownBy(() -> fetch(server, TOKEN, "main", new Allowance(Duration.ZERO, AMPLE, 1 << 20)))
                .hasMessageContaining("took more than");

        assertThat(fetch(server, TOKEN, "main", Allowance.USUAL)).hasSize(40);
    }

    @Test
    void aSilentRemoteIsGivenUp() throws IOException {
        try (Loopback silent = new Loopback(_ -> {})) {
            assertThatThrownBy(() -> fetch(silent, TOKEN, "main", new Allowance(AMPLE, Duration.ofSeconds(1), 1 << 20)))
                    .isInstanceOf(WorkFailedException.class)
                    .hasMessageContaining("timed out");
        }
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (Loopback moved = new Loopback(exchange -> {
            exchange.getResponseHeaders().set("Location", server.address() + exchange.getRequestURI());
            Loopback.answer(exchange, 302, "");
        })) {
            assertThatThrownBy(() -> fetch(moved, TOKEN, "main", Allowance.USUAL))
                    .isInstanceOf(WorkFailedException.class);
            assertThat(server.requests).isEmpty();
        }
    }
}
