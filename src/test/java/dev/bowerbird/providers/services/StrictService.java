package dev.bowerbird.providers.services;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bowerbird.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The base of a stand-in for an outside service, on loopback. An unknown route, a missing key or a failed assertion in a
 * route is a breach of the contract: it is answered with a 400, and fails the test when the stand-in is closed.
 */
public class StrictService implements AutoCloseable {
    /** Header names are in lower case. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Asked(
            String method, String path, Map<String, String> query, Map<String, String> headers, byte[] body) {
        public String header(String name) {
            return headers.getOrDefault(name.toLowerCase(Locale.ROOT), "");
        }

        public JsonNode json() {
            assertThat(header("Content-Type")).startsWith("application/json");
            return Json.read(new String(body, StandardCharsets.UTF_8), JsonNode.class);
        }

        /** The body, which must have the required fields and no others than those and the optional ones. */
        public JsonNode json(Set<String> required, Set<String> optional) {
            JsonNode json = json();
            List<String> fields = json.propertyStream().map(Map.Entry::getKey).toList();
            assertThat(fields)
                    .containsAll(required)
                    .allMatch(field -> required.contains(field) || optional.contains(field));
            return json;
        }

        /** The fields of a multipart form, as text. */
        public Map<String, String> form() {
            assertThat(header("Content-Type")).startsWith("multipart/form-data; boundary=");
            String edge = "--" + header("Content-Type").replaceFirst(".*boundary=", "");
            String text = new String(body, StandardCharsets.UTF_8);
            assertThat(text).endsWith(edge + "--\r\n");
            return Pattern.compile("(?s)Content-Disposition: form-data; name=\"([^\"]+)\".*?\r\n\r\n(.*?)\r\n"
                            + Pattern.quote(edge))
                    .matcher(text)
                    .results()
                    .collect(Collectors.toMap(part -> part.group(1), part -> part.group(2)));
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    public record Answer(int status, Map<String, String> headers, byte[] body) {
        /** The connection is closed without a word. */
        public static final Answer HANG_UP = new Answer(0, Map.of(), new byte[0]);

        /** A string is sent as it is; anything else is written as JSON. */
        public static Answer json(int status, Object body) {
            String text = body instanceof String written ? written : Json.write(body);
            return new Answer(
                    status, Map.of("Content-Type", "application/json"), text.getBytes(StandardCharsets.UTF_8));
        }

        public static Answer bytes(String contentType, byte[] body) {
            return new Answer(200, Map.of("Content-Type", contentType), body);
        }

        public Answer with(String header, String value) {
            Map<String, String> more = new HashMap<>(headers);
            more.put(header, value);
            return new Answer(status, more, body);
        }
    }

    private record Route(Pattern line, boolean keyed, Function<Asked, Answer> handler) {}

    private final String keyHeader;
    private final String keyValue;
    private final HttpServer server;
    private final List<Route> routes = new CopyOnWriteArrayList<>();
    private final List<Asked> requests = new CopyOnWriteArrayList<>();
    private final List<String> breaches = new CopyOnWriteArrayList<>();
    private final Queue<Answer> planned = new ConcurrentLinkedQueue<>();

    /** A service that takes no key. */
    public StrictService() {
        this("Authorization", "");
    }

    /** A service that demands this header with this whole value, such as "Bearer k". */
    public StrictService(String keyHeader, String keyValue) {
        this.keyHeader = keyHeader;
        this.keyValue = keyValue;
        try {
            this.server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext("/", this::serve);
        server.start();
    }

    public final URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** The route is a pattern for the method and the path, such as "GET /tasks/\\w+". The latest that matches is used. */
    public final StrictService on(String route, Function<Asked, Answer> handler) {
        routes.addFirst(new Route(Pattern.compile(route), true, handler));
        return this;
    }

    /** Serves a file to which no key may be sent, and gives its address. */
    public final String file(String path, String contentType, byte[] bytes) {
        routes.addFirst(
                new Route(Pattern.compile(Pattern.quote("GET " + path)), false, _ -> Answer.bytes(contentType, bytes)));
        return url() + path;
    }

    /** The next requests get these answers in place of their routes'. */
    public final void next(Answer... answers) {
        planned.addAll(List.of(answers));
    }

    /** Those that match the route, in order of arrival. */
    public final List<Asked> requests(String route) {
        return requests.stream()
                .filter(asked -> (asked.method() + " " + asked.path()).matches(route))
                .toList();
    }

    @Override
    public final void close() {
        server.stop(0);
        assertThat(breaches).as("breaches of the service's contract").isEmpty();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = answer(read(exchange));
            if (answer.status() != 0) {
                answer.headers().forEach(exchange.getResponseHeaders()::add);
                exchange.sendResponseHeaders(answer.status(), answer.body().length == 0 ? -1 : answer.body().length);
                exchange.getResponseBody().write(answer.body());
            }
        }
    }

    @SuppressWarnings("AssertionFailureIgnored") // It is reported on closing.
    private Answer answer(Asked asked) {
        requests.add(asked);
        String line = asked.method() + " " + asked.path();
        try {
            Route route = routes.stream()
                    .filter(each -> each.line().matcher(line).matches())
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("There is no such route"));
            assertThat(asked.header(keyHeader)).as(keyHeader).isEqualTo(route.keyed() ? keyValue : "");
            Answer instead = planned.poll();
            return instead != null ? instead : route.handler().apply(asked);
        } catch (AssertionError | RuntimeException breach) {
            breaches.add(line + ": " + breach);
            return Answer.json(400, Map.of("message", breach.toString()));
        }
    }

    private static Asked read(HttpExchange exchange) throws IOException {
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.getFirst()));
        Map<String, String> query = Stream.ofNullable(exchange.getRequestURI().getRawQuery())
                .flatMap(Pattern.compile("&")::splitAsStream)
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[pair.length - 1], StandardCharsets.UTF_8)));
        return new Asked(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                query,
                headers,
                exchange.getRequestBody().readAllBytes());
    }
}
