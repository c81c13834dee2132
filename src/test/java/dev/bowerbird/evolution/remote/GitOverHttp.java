package dev.bowerbird.evolution.remote;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.PacketLineOut;
import org.eclipse.jgit.transport.ReceivePack;
import org.eclipse.jgit.transport.RefAdvertiser;
import org.eclipse.jgit.transport.UploadPack;

/** Serves a bare repository over git's smart HTTP protocol, to those who have the token. */
public record GitOverHttp(Path bare, String token) implements HttpHandler {
    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange;
                Repository repository = new FileRepository(bare.toFile())) {
            String login =
                    Base64.getEncoder().encodeToString(("x-access-token:" + token).getBytes(StandardCharsets.UTF_8));
            if (!("Basic " + login).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.getRequestBody().readAllBytes();
                exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"git\"");
                exchange.sendResponseHeaders(401, -1);
                return;
            }
            String service = exchange.getRequestURI().toString().replaceFirst(".*[/=]", "");
            boolean asksForRefs = exchange.getRequestMethod().equals("GET");
            byte[] reply = asksForRefs ? refs(repository, service) : perform(repository, service, body(exchange));
            exchange.getResponseHeaders()
                    .set(
                            "Content-Type",
                            "application/x-%s-%s".formatted(service, asksForRefs ? "advertisement" : "result"));
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private static byte[] refs(Repository repository, String service) throws IOException {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        PacketLineOut lines = new PacketLineOut(reply);
        lines.writeString("# service=" + service + "\n");
        lines.end();
        RefAdvertiser advertiser = new RefAdvertiser.PacketLineOutRefAdvertiser(lines);
        if (service.equals("git-upload-pack")) {
            try (UploadPack upload = new UploadPack(repository)) {
                upload.setBiDirectionalPipe(false);
                upload.sendAdvertisedRefs(advertiser);
            }
        } else {
            new ReceivePack(repository).sendAdvertisedRefs(advertiser);
        }
        return reply.toByteArray();
    }

    private static byte[] perform(Repository repository, String service, InputStream request) throws IOException {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        if (service.equals("git-upload-pack")) {
            try (UploadPack upload = new UploadPack(repository)) {
                upload.setBiDirectionalPipe(false);
                upload.upload(request, reply, null);
            }
        } else {
            ReceivePack receive = new ReceivePack(repository);
            receive.setBiDirectionalPipe(false);
            receive.receive(request, reply, null);
        }
        return reply.toByteArray();
    }

    private static InputStream body(HttpExchange exchange) throws IOException {
        return "gzip".equals(exchange.getRequestHeaders().getFirst("Content-Encoding"))
                ? new GZIPInputStream(exchange.getRequestBody())
                : exchange.getRequestBody();
    }
}
