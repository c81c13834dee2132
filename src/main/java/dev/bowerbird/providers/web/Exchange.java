package dev.bowerbird.providers.web;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;

/** One GET to one server that has been chosen already. It looks up no name and follows no redirect. */
record Exchange(URI address, InetAddress server, String userAgent, int mostMegabytes) {
    private static final int CONNECT_MILLIS = 4000;
    private static final int LONGEST_HEADERS = 64 * 1024;

    /** The body is still compressed, and is empty unless the status is 200. */
    record Reply(int status, MultiMap headers, Buffer body) {
        String header(String name) {
            return Objects.requireNonNullElse(headers.get(name), "").strip();
        }
    }

    /** Each exchange has its own client, so that closing it ends a transfer that is cancelled or too large. */
    Uni<Reply> send(Vertx vertx) {
        return Uni.createFrom().emitter(emitter -> {
            HttpClient client = vertx.createHttpClient(
                    new HttpClientOptions().setConnectTimeout(CONNECT_MILLIS).setMaxHeaderSize(LONGEST_HEADERS));
            emitter.onTermination(client::close);
            client.request(options())
                    .compose(request -> request.send().compose(this::read))
                    .onComplete(emitter::complete, emitter::fail);
        });
    }

    private RequestOptions options() {
        boolean secure = address.getScheme().equals("https");
        int port = address.getPort() >= 0 ? address.getPort() : secure ? 443 : 80;
        String path = address.getRawPath().isEmpty() ? "/" : address.getRawPath();
        RequestOptions options = new RequestOptions()
                .setServer(SocketAddress.inetSocketAddress(port, server.getHostAddress()))
                .setHost(address.getHost())
                .setPort(port)
                .setSsl(secure)
                .setURI(address.getRawQuery() == null ? path : path + "?" + address.getRawQuery())
                .setFollowRedirects(false)
                .putHeader("User-Agent", userAgent)
                .putHeader("Accept", "*/*")
                .putHeader("Accept-Encoding", "gzip");
        if (address.getUserInfo() != null) {
            byte[] login = address.getUserInfo().getBytes(StandardCharsets.UTF_8);
            options.putHeader("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
        }
        return options;
    }

    private Future<Reply> read(HttpClientResponse response) {
        Promise<Reply> outcome = Promise.promise();
        Reply reply = new Reply(response.statusCode(), response.headers(), Buffer.buffer());
        response.exceptionHandler(outcome::tryFail);
        if (reply.status() != 200) {
            outcome.complete(reply);
            return outcome.future();
        }
        response.handler(chunk -> {
            if (reply.body().length() + chunk.length() > mostMegabytes * 1_000_000) {
                outcome.tryFail(Download.tooLarge(mostMegabytes));
            } else {
                reply.body().appendBuffer(chunk);
            }
        });
        response.endHandler(_ -> outcome.tryComplete(reply));
        return outcome.future();
    }
}
