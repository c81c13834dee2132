package dev.bowerbird.publishing.standin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request that the stand-in received. Header names are in lower case. */
public final class Call {
    /** What a request asks for. */
    public enum Kind {
        CONSENT,
        TOKEN,
        REVOKE,
        CHANNELS,
        OPEN,
        PROBE,
        CHUNK,
        LAST_CHUNK,
        PLAYLIST,
        LIST,
        UPDATE,
        CAPTIONS,
        COVER,
        REPORT,
        UNKNOWN
    }

    public final String method;
    public final String path;
    public final Map<String, String> query;
    final Map<String, String> headers;
    final byte[] body;

    Call(String method, URI address, Map<String, String> headers, byte[] body) {
        this.method = method;
        this.path = address.getPath();
        this.query = fields(Objects.requireNonNullElse(address.getRawQuery(), ""));
        this.headers = headers;
        this.body = body;
    }

    public Kind kind() {
        return switch (method + " " + path) {
            case "GET /o/oauth2/v2/auth" -> Kind.CONSENT;
            case "POST /token" -> Kind.TOKEN;
            case "POST /revoke" -> Kind.REVOKE;
            case "GET /youtube/v3/channels" -> Kind.CHANNELS;
            case "POST /upload/youtube/v3/videos" -> Kind.OPEN;
            case "PUT /upload/youtube/v3/videos" -> part();
            case "GET /youtube/v3/playlistItems" -> Kind.PLAYLIST;
            case "GET /youtube/v3/videos" -> Kind.LIST;
            case "PUT /youtube/v3/videos" -> Kind.UPDATE;
            case "POST /upload/youtube/v3/captions" -> Kind.CAPTIONS;
            case "POST /upload/youtube/v3/thumbnails/set" -> Kind.COVER;
            case "GET /v2/reports" -> Kind.REPORT;
            default -> Kind.UNKNOWN;
        };
    }

    public String header(String name) {
        return headers.getOrDefault(name, "");
    }

    String query(String name) {
        return query.getOrDefault(name, "");
    }

    Map<String, String> form() {
        Breach.unless(header("content-type").startsWith("application/x-www-form-urlencoded"), "A form is expected");
        return fields(new String(body, StandardCharsets.UTF_8));
    }

    /** The body, or the first part of a multipart body. */
    public JsonNode json() {
        String part = header("content-type").startsWith("multipart/")
                ? parts().getFirst()
                : "Content-Type: " + header("content-type") + "\r\n\r\n" + new String(body, StandardCharsets.UTF_8);
        Breach.unless(part.startsWith("Content-Type: application/json"), "JSON is expected");
        return Json.read(contentOf(part), JsonNode.class);
    }

    /** The content of a multipart body's second part. */
    String media() {
        return contentOf(parts().getLast());
    }

    private List<String> parts() {
        Breach.unless(header("content-type").startsWith("multipart/related; boundary="), "Not multipart/related");
        String edge = "\r\n--" + header("content-type").replaceFirst(".*boundary=", "");
        List<String> pieces =
                List.of(("\r\n" + new String(body, StandardCharsets.UTF_8)).split(Pattern.quote(edge), -1));
        Breach.unless(pieces.size() == 4 && pieces.getLast().startsWith("--"), "Two closed parts are expected");
        return List.of(pieces.get(1).substring(2), pieces.get(2).substring(2));
    }

    private Kind part() {
        String[] range = header("content-range").split("[ /-]", -1);
        if (range.length != 4) {
            return Kind.PROBE;
        }
        return Long.parseLong(range[2]) + 1 == Long.parseLong(range[3]) ? Kind.LAST_CHUNK : Kind.CHUNK;
    }

    private static String contentOf(String part) {
        return part.substring(part.indexOf("\r\n\r\n") + 4);
    }

    private static Map<String, String> fields(String encoded) {
        return Stream.of(encoded.split("&", -1))
                .filter(pair -> pair.contains("="))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], StandardCharsets.UTF_8)));
    }
}
