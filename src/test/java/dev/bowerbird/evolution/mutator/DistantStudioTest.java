package dev.bowerbird.evolution.mutator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The answers that a sound studio does not give. {@code MutatorIT} meets a real one. */
class DistantStudioTest {
    private static final String TOKEN = "made-up-token-for-tests";

    private final List<String> asked = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private DistantStudio studio;
    private volatile int status;
    private volatile String body = "";

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        studio = new DistantStudio(
                "http://127.0.0.1:%d/".formatted(server.getAddress().getPort()), TOKEN);
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            asked.add(exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
        }
    }

    private void answering(int newStatus, String newBody) {
        status = newStatus;
        body = newBody;
    }

    @Test
    void theTokenIsNeededAndNeverTravelsInTheClear() {
        assertThatThrownBy(() -> new DistantStudio("http://studio.invalid", TOKEN))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("https");
        assertThatThrownBy(() -> new DistantStudio("https://studio.invalid", " "))
                .hasMessageContaining(DistantStudio.TOKEN);
    }

    @Test
    void aFailedHandshakeIsToldFromSilence() throws IOException {
        try (ServerSocket plain = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            Thread.startVirtualThread(() -> answerInTheClear(plain));

            assertThatThrownBy(new DistantStudio("https://127.0.0.1:" + plain.getLocalPort(), TOKEN)::brief)
                    .hasMessageContaining("certificate");
        }
    }

    private static void answerInTheClear(ServerSocket plain) {
        // The client may try a second connection.
        while (!plain.isClosed()) {
            try (Socket caller = plain.accept()) {
                caller.getInputStream().skipNBytes(1);
                caller.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(StandardCharsets.UTF_8));
                caller.shutdownOutput();
                caller.getInputStream().readAllBytes();
            } catch (IOException _) {
                // The caller hung up, or the test is over.
            }
        }
    }

    @Test
    void aRedirectIsNotFollowed() {
        answering(307, "");

        assertThatThrownBy(studio::brief).hasMessageContaining("redirect");
        assertThat(asked).containsExactly("/api/v1/mutator/brief Bearer " + TOKEN);
    }

    @Test
    void anAnswerOverTheLimitIsGivenUp() {
        answering(200, "[" + " ".repeat(17 << 20) + "]");

        assertThatThrownBy(studio::scoreboard).isInstanceOf(WorkFailedException.class);
    }

    @Test
    void aHaltIsNoFailureButARefusalIsAndSaysWhy() {
        answering(409, "{\"detail\": \"Evolution is halted.\"}");
        assertThat(studio.brief()).isEmpty();

        answering(401, "{\"detail\": \"Who is %s?\"}".formatted(TOKEN));
        assertThatThrownBy(studio::brief)
                .hasMessageContaining("refused the token")
                .hasMessageNotContaining(TOKEN);

        answering(429, "{\"detail\": \"Too many are open.\"}");
        Proposal proposal =
                Proposal.of(new Experiment("b", MadeUpStock.TODAY, "a", null, "tone", "Why not?", 0), List.of());
        assertThatThrownBy(() -> studio.submit(proposal)).hasMessageContaining("Too many are open.");
    }
}
