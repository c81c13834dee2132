package dev.bowerbird.providers.services;

import dev.bowerbird.core.Json;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a request carries. */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and never compared.
public record Body(String contentType, byte[] bytes) {
    public static final Body NONE = new Body("", new byte[0]);

    /** One field of a form. Its name and file name are the client's own words, and hold no quotation mark. */
    public record Part(String name, @Nullable String fileName, Body content) {
        public static Part text(String name, String value) {
            return new Part(name, null, new Body("", value.getBytes(StandardCharsets.UTF_8)));
        }

        public static Part file(String name, String fileName, String contentType, byte[] bytes) {
            return new Part(name, fileName, new Body(contentType, bytes));
        }
    }

    /** A record, map or tree. */
    public static Body json(Object value) {
        return new Body("application/json", Json.write(value).getBytes(StandardCharsets.UTF_8));
    }

    public static Body multipart(List<Part> parts) {
        String boundary = UUID.randomUUID().toString();
        var form = new ByteArrayOutputStream();
        for (Part part : parts) {
            String file = part.fileName() == null
                    ? ""
                    : "; filename=\"%s\"\r\nContent-Type: %s"
                            .formatted(part.fileName(), part.content().contentType());
            write(
                    form,
                    "--%s\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n"
                            .formatted(boundary, part.name(), file));
            form.writeBytes(part.content().bytes());
            write(form, "\r\n");
        }
        write(form, "--" + boundary + "--\r\n");
        return new Body("multipart/form-data; boundary=" + boundary, form.toByteArray());
    }

    private static void write(ByteArrayOutputStream form, String text) {
        form.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    }
}
