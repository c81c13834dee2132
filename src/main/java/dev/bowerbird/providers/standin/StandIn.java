package dev.bowerbird.providers.standin;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A strict OpenAI-compatible server on loopback, in which only the model is scripted. For benchmarks and tests. */
public final class StandIn implements AutoCloseable {
    public static final String MODEL = "stand-in";

    private static final int CHARACTERS_PER_TOKEN = 4;

    private final Function<Request, Reply> script;
    private final Duration delay;
    private final Faults faults;
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final Queue<String> complaints = new ConcurrentLinkedQueue<>();
    private final Map<String, Integer> arrivals = new ConcurrentHashMap<>();
    private final AtomicInteger faulted = new AtomicInteger();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicInteger mostInFlight = new AtomicInteger();
    private final Vertx vertx;
    private final HttpServer server;

    private StandIn(Function<Request, Reply> script, Duration delay, Faults faults) {
        this.script = script;
        this.delay = delay;
        this.faults = faults;
        this.vertx = Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setUseDaemonThread(true)
                .setFileSystemOptions(new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
        this.server = vertx.createHttpServer();
    }

    public static StandIn start(Function<Request, Reply> script) {
        return start(script, Duration.ZERO, Faults.NONE);
    }

    /** Blocks until it listens. The script runs on the stand-in's one event loop, and must not block. */
    public static StandIn start(Function<Request, Reply> script, Duration delay, Faults faults) {
        StandIn standIn = new StandIn(script, delay, faults);
        standIn.server
                .requestHandler(standIn::route)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        return standIn;
    }

    /** The base URL. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.actualPort() + "/v1");
    }

    /** The requests that kept to the contract, faulted ones too, in order of arrival. */
    public List<Request> requests() {
        return List.copyOf(requests);
    }

    /** Drops the requests so far, which a long test could not hold. */
    public void forgetRequests() {
        requests.clear();
    }

    /** Breaches of the contract, and exceptions from the script. Each was answered with a 400. */
    public List<String> complaints() {
        return List.copyOf(complaints);
    }

    /** How many requests got one of the {@link Faults}. */
    public int faulted() {
        return faulted.get();
    }

    public int inFlight() {
        return inFlight.get();
    }

    public int mostInFlight() {
        return mostInFlight.get();
    }

    /** Blocks until the port is free. */
    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private void route(HttpServerRequest http) {
        switch (http.method().name() + " " + http.path()) {
            case "POST /v1/chat/completions" -> http.body().onSuccess(body -> chat(http, body.toString()));
            case "GET /v1/models" -> send(http.response(), models(), "");
            default -> send(http.response(), Reply.error(404, "There is no such path."), "");
        }
    }

    private void chat(HttpServerRequest http, String body) {
        Instant due = Instant.now().plus(delay);
        mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
        // Called when the reply ends, or when the client hangs up first.
        http.response().endHandler(_ -> inFlight.decrementAndGet());
        Reply reply = replyTo(http, body);
        long wait = Math.max(1, Duration.between(Instant.now(), due).toMillis());
        vertx.setTimer(wait, _ -> send(http.response(), reply, body));
    }

    private Reply replyTo(HttpServerRequest http, String body) {
        try {
            Request request = parse(http, body);
            requests.add(request);
            String hash = Hashes.of(body);
            var fault = faults.draw(hash, arrivals.merge(hash, 1, Integer::sum));
            fault.ifPresent(_ -> faulted.incrementAndGet());
            return fault.orElseGet(() -> script.apply(request));
        } catch (JsonProcessingException | RuntimeException e) {
            complaints.add(e.toString());
            return Reply.error(400, e instanceof Contract.Breach ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    private static Request parse(HttpServerRequest http, String body) throws JsonProcessingException {
        if (!String.valueOf(http.getHeader("Content-Type")).startsWith("application/json")) {
            throw new Contract.Breach("The content type must be application/json.");
        }
        var reader = Json.mapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        JsonNode tree = reader.readTree(body);
        Contract.check(tree);
        JsonNode data = reader.readTree(tree.at("/messages/1/content").asText());
        return new Request(data, tree, http.getHeader("Authorization"));
    }

    private static void send(HttpServerResponse response, Reply reply, String request) {
        if (response.closed()) {
            return;
        }
        response.putHeader("Content-Type", "application/json");
        switch (reply) {
            case Reply.Completion completion -> {
                String whole = envelope(completion, request);
                if (Json.read(request, JsonNode.class).path("stream").asBoolean()) {
                    Chunks.send(whole, response);
                } else {
                    response.end(whole);
                }
            }
            case Reply.Http http -> {
                http.headers().forEach(response::putHeader);
                response.setStatusCode(http.status()).end(http.body());
            }
            case Reply.Silence _ -> {}
        }
    }

    private static String envelope(Reply.Completion completion, String request) {
        ObjectNode body = Json.mapper()
                .createObjectNode()
                .put("id", "chatcmpl-" + Integer.toHexString(request.hashCode()))
                .put("object", "chat.completion")
                .put("created", Instant.now().getEpochSecond())
                .put("model", MODEL);
        body.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", completion.finishReason())
                .putNull("logprobs")
                .putObject("message")
                .put("role", "assistant")
                .put("content", completion.text())
                .putNull("refusal");
        int input = Math.ceilDiv(request.length(), CHARACTERS_PER_TOKEN);
        int output = Math.ceilDiv(completion.text().length(), CHARACTERS_PER_TOKEN);
        body.putObject("usage")
                .put("prompt_tokens", input)
                .put("completion_tokens", output)
                .put("total_tokens", input + output);
        return body.toString();
    }

    private static Reply models() {
        ObjectNode body = Json.mapper().createObjectNode().put("object", "list");
        body.putArray("data")
                .addObject()
                .put("id", MODEL)
                .put("object", "model")
                .put("created", 0)
                .put("owned_by", "bowerbird");
        return new Reply.Http(200, body.toString(), Map.of());
    }
}
