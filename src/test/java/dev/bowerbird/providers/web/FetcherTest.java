package dev.bowerbird.providers.web;

import static dev.bowerbird.signals.StandIn.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.signals.StandIn;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every name here leads to this test's own server on loopback, and counts as public if it begins with "public". */
class FetcherTest {
    private final StandIn server = new StandIn();
    private final List<String> lookups = new CopyOnWriteArrayList<>();
    private final Fetcher fetcher = new Fetcher(
            StandIn.VERTX, this::resolve, address -> address.getHostName().startsWith("public"));

    @BeforeEach
    void serve() {
        server.page("/page", "text/plain", "Hello");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private List<InetAddress> resolve(String host) throws UnknownHostException {
        boolean rebound = host.equals("public-once.test") && lookups.contains(host);
        lookups.add(host);
        return switch (host) {
            case "missing.test" -> throw new UnknownHostException(host);
            case "public-and-private.test" -> List.of(loopback("public"), loopback("private"));
            default -> List.of(loopback(rebound ? "private" : host));
        };
    }

    private static InetAddress loopback(String name) throws UnknownHostException {
        return InetAddress.getByAddress(name, new byte[] {127, 0, 0, 1});
    }

    private String at(String host, String path) {
        return "http://" + host + ":" + server.port() + path;
    }

    private String fetch(String address, Trust trust) {
        Download download =
                await(fetcher.fetch(new Fetcher.Request(URI.create(address), trust, 1, Duration.ofSeconds(30))));
        return new String(download.bytes(), StandardCharsets.UTF_8);
    }

    private List<String> paths() {
        return server.received().stream()
                .map(request -> request.address().getPath())
                .toList();
    }

    @Test
    void theRealGuardLetsOnlyTheOwnerReachLoopback() {
        Fetcher real = new Fetcher(StandIn.VERTX);
        Duration limit = Duration.ofSeconds(30);

        assertThatThrownBy(() -> await(real.fetch(new Fetcher.Request(server.at("/page"), Trust.UNTRUSTED, 1, limit))))
                .hasMessageContaining("not on the public internet");
        assertThat(paths()).isEmpty();
        assertThat(await(real.fetch(new Fetcher.Request(server.at("/page"), Trust.OWNER, 1, limit)))
                        .bytes())
                .asString()
                .isEqualTo("Hello");
    }

    @ParameterizedTest
    @ValueSource(strings = {"private.test", "public-and-private.test", "127.0.0.1", "[::ffff:127.0.0.1]", "2130706433"})
    void anUntrustedAddressReachesNoPrivateHostDirectlyOrByRedirect(String host) {
        server.redirect("/hop", at(host, "/page"));

        assertThatThrownBy(() -> fetch(at(host, "/page"), Trust.UNTRUSTED))
                .hasMessageContaining("not on the public internet");
        assertThatThrownBy(() -> fetch(at("public.test", "/hop"), Trust.UNTRUSTED))
                .hasMessageContaining("not on the public internet");
        assertThat(paths()).containsExactly("/hop");
    }

    @Test
    void theConnectionGoesToTheAddressThatWasChecked() {
        assertThat(fetch(at("public-once.test", "/page"), Trust.UNTRUSTED)).isEqualTo("Hello");

        assertThat(lookups).hasSize(1);
        assertThat(server.received().getFirst().header("Host")).isEqualTo("public-once.test:" + server.port());
    }

    @Test
    void aNameThatTurnsPrivateBetweenHopsIsRefused() {
        server.redirect("/hop", "/page");

        assertThatThrownBy(() -> fetch(at("public-once.test", "/hop"), Trust.UNTRUSTED))
                .isInstanceOf(BadInputException.class);
        assertThat(paths()).containsExactly("/hop");
    }

    @Test
    void theOwnersTrustDoesNotPassToWhereAPublicSiteRedirects() {
        server.redirect("/hop", at("private.test", "/page"));

        assertThatThrownBy(() -> fetch(at("public.test", "/hop"), Trust.OWNER))
                .hasMessageContaining("not on the public internet");
        assertThat(fetch(at("intranet.test", "/hop"), Trust.OWNER)).isEqualTo("Hello");
    }

    @Test
    void aLoginStaysWithItsHost() {
        server.redirect("/first", "second");
        server.redirect("/second", at("public-other.test", "/page"));

        fetch(at("me:secret@public.test", "/first"), Trust.OWNER);

        assertThat(server.received())
                .extracting(request -> request.header("Authorization"))
                .containsExactly("Basic bWU6c2VjcmV0", "Basic bWU6c2VjcmV0", "");
    }

    @Test
    void failuresAreNamedWithoutTheQuery() {
        server.redirect("/loop", "/loop?key=secret");
        server.redirect("/file", "file:///secret.txt");
        server.on("/cut", exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write('x');
            exchange.close();
        });

        Map.of(
                        at("public.test", "/loop"), "redirects more than 5 times",
                        at("public.test", "/file"), "not a web address",
                        at("public.test", "/gone"), "answered 404",
                        at("public.test", "/cut"), "broke off",
                        at("missing.test", "/page"), "missing.test was not found")
                .forEach((address, message) -> assertThatThrownBy(() -> fetch(address + "?key=secret", Trust.UNTRUSTED))
                        .hasMessageContaining(message)
                        .hasMessageNotContaining("secret"));
    }

    @Test
    void theSizeLimitCountsAfterDecompression() {
        server.on("/zipped", exchange -> {
            exchange.getResponseHeaders().set("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write(new byte[Integer.parseInt(exchange.getRequestURI().getQuery())]);
            }
        });

        assertThat(fetch(at("public.test", "/zipped?1000000"), Trust.UNTRUSTED)).hasSize(1_000_000);
        assertThatThrownBy(() -> fetch(at("public.test", "/zipped?1000001"), Trust.UNTRUSTED))
                .hasMessageContaining("limit of 1 MB");
    }

    @ParameterizedTest
    @CsvSource({"65536, 30000, limit of 1 MB", "1, 300, did not arrive"})
    void anEndlessAnswerIsCutOffAndHungUpOn(int chunk, int millis, String message) throws InterruptedException {
        CountDownLatch hungUp = new CountDownLatch(1);
        server.on("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (!Thread.currentThread().isInterrupted()) {
                    exchange.getResponseBody().write(new byte[chunk]);
                    exchange.getResponseBody().flush();
                    LockSupport.parkNanos(1_000_000);
                }
            } finally {
                hungUp.countDown();
            }
        });
        var request = new Fetcher.Request(server.at("/endless"), Trust.OWNER, 1, Duration.ofMillis(millis));

        assertThatThrownBy(() -> await(fetcher.fetch(request))).hasMessageContaining(message);
        // On a busy machine the time may run out before there is a connection to hang up.
        assertThat(paths().isEmpty() || hungUp.await(20, TimeUnit.SECONDS)).isTrue();
    }
}
