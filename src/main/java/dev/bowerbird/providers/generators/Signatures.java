package dev.bowerbird.providers.generators;

import dev.bowerbird.providers.jobs.Maker.Step;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import java.nio.charset.StandardCharsets;

/** Names a result by its first bytes, whatever the service called it, and refuses one of another kind. */
final class Signatures {
    private static final int HEAD = 12;

    private Signatures() {}

    static Step picture(Service service, byte[] bytes) {
        String head = head(bytes);
        if (head.startsWith("\u0089PNG")) {
            return new Step.Made(bytes, "png");
        }
        if (head.startsWith("\u00FF\u00D8\u00FF")) {
            return new Step.Made(bytes, "jpg");
        }
        if (head.startsWith("RIFF") && head.endsWith("WEBP")) {
            return new Step.Made(bytes, "webp");
        }
        throw ServiceException.refused(service, "sent no PNG, JPEG or WebP picture");
    }

    static Step clip(Service service, byte[] bytes) {
        if (!head(bytes).startsWith("ftyp", 4)) {
            throw ServiceException.refused(service, "sent no MP4 clip");
        }
        return new Step.Made(bytes, "mp4");
    }

    static Step model(Service service, byte[] bytes) {
        if (!head(bytes).startsWith("glTF")) {
            throw ServiceException.refused(service, "sent no GLB model");
        }
        return new Step.Made(bytes, "glb");
    }

    private static String head(byte[] bytes) {
        return new String(bytes, 0, Math.min(HEAD, bytes.length), StandardCharsets.ISO_8859_1);
    }
}
