package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.remote.GitRemote;
import dev.bowerbird.evolution.remote.Mirror;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;

/** Uploads to a remote's Git LFS store, by the batch API's basic transfer. Blocking, and safe to repeat. */
final class LargeFiles implements AutoCloseable {
    private static final String LFS_JSON = "application/vnd.git-lfs+json";
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final int FILES_A_BATCH = 100;
    private static final long LARGEST_REPLY = 4 << 20;

    record Content(String oid, long size, Path file) {
        String pointer() {
            return "version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %d\n".formatted(oid, size);
        }

        Map<String, Object> described() {
            return Map.of("oid", oid, "size", size);
        }
    }

    private final GitRemote remote;
    private final URI batch;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(15))
            .build();

    LargeFiles(GitRemote remote) {
        this.remote = remote;
        this.batch = URI.create(remote.address().replaceFirst("\\.git$", "") + ".git/info/lfs/objects/batch");
    }

    void upload(List<Content> contents) {
        Map<String, Content> byOid =
                contents.stream().collect(Collectors.toMap(Content::oid, content -> content, (one, _) -> one));
        for (List<Content> some : byOid.values().stream()
                .gather(Gatherers.windowFixed(FILES_A_BATCH))
                .toList()) {
            Map<String, Object> asked = Map.of(
                    "operation", "upload",
                    "transfers", List.of("basic"),
                    "objects", some.stream().map(Content::described).toList());
            JsonNode answers = parse(send(post(signed(batch), asked))).path("objects");
            for (Content content : some) {
                upload(
                        content,
                        answers.valueStream()
                                .filter(answer -> answer.path("oid").asText().equals(content.oid())
                                        && !answer.hasNonNull("error"))
                                .findFirst()
                                .orElseThrow(() -> failure("did not accept one")));
            }
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
    }

    /** With no action to take, the store has the file already. */
    private void upload(Content content, JsonNode answer) {
        JsonNode upload = answer.at("/actions/upload");
        JsonNode verify = answer.at("/actions/verify");
        if (upload.isObject()) {
            try {
                send(requestFor(upload)
                        .setHeader("Content-Type", "application/octet-stream")
                        .PUT(BodyPublishers.ofFile(content.file())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        if (upload.isObject() && verify.isObject()) {
            send(post(requestFor(verify), content.described()));
        }
    }

    private HttpRequest.Builder requestFor(JsonNode action) {
        try {
            URI address = URI.create(action.path("href").asText());
            if (!"https".equals(address.getScheme()) && !batch.getScheme().equals(address.getScheme())) {
                throw failure("named an address that is not https");
            }
            HttpRequest.Builder request = signed(address);
            action.path("header")
                    .properties()
                    .forEach(header ->
                            request.setHeader(header.getKey(), header.getValue().asText()));
            return request;
        } catch (IllegalArgumentException mayQuoteASignature) {
            throw failure("named an address or a header that cannot be used");
        }
    }

    /** The token goes to the remote's own host, and never to the storage that it names. */
    private HttpRequest.Builder signed(URI address) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address).timeout(PATIENCE);
        if (remote.token() != null && batch.getAuthority().equals(address.getAuthority())) {
            byte[] login = (Mirror.USER + ":" + remote.token()).getBytes(StandardCharsets.UTF_8);
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
        }
        return request;
    }

    private static HttpRequest.Builder post(HttpRequest.Builder request, Object body) {
        return request.setHeader("Accept", LFS_JSON)
                .setHeader("Content-Type", LFS_JSON)
                .POST(BodyPublishers.ofString(Json.write(body)));
    }

    private String send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response =
                    client.send(request.build(), BodyHandlers.limiting(BodyHandlers.ofString(), LARGEST_REPLY));
            if (response.statusCode() / 100 != 2) {
                throw failure("answered " + response.statusCode());
            }
            return response.body();
        } catch (IOException e) {
            throw failure("did not answer");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("was not waited for");
        }
    }

    private JsonNode parse(String reply) {
        try {
            return Json.mapper().readTree(reply);
        } catch (JsonProcessingException notJson) {
            throw failure("did not answer in JSON");
        }
    }

    private WorkFailedException failure(String what) {
        return new WorkFailedException(
                "The binary files were not uploaded: the Git LFS store of %s %s. Check the address, and that the token may write."
                        .formatted(remote, what));
    }
}
