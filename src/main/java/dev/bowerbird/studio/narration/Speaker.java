package dev.bowerbird.studio.narration;

import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A voice at a paid service. It only describes work, which is done as durable jobs, so no line is paid for twice. */
sealed interface Speaker permits OpenAiSpeaker, ElevenLabsSpeaker {
    /** The fact under which a job keeps what was said when, as JSON. */
    String TIMES = "times";

    String PURPOSE = "speech";
    int MOST_MEGABYTES = 20;

    /** All that decides how a line sounds. Its neighbours are left out, so that an edit pays only for its own line. */
    @RegisterForReflection
    record Request(
            String service,
            String model,
            String voice,
            @Nullable String instructions,
            double speed,
            String text) {}

    /** As the provenance names it. */
    String name();

    /** A pace of 1 is the voice's own. */
    Request request(String text, double pace);

    Maker maker(Request request);

    /** Gives the file's extension. Some servers send an error, or samples without a header, with a 200. */
    static String requireSound(Service service, byte[] bytes) {
        String start = new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
        // After eleven set bits, an MP3 frame names its layer.
        boolean frame = start.length() == 4 && start.charAt(0) == 0xFF && (start.charAt(1) & 0xE6) == 0xE2;
        if (frame || start.startsWith("ID3")) {
            return "mp3";
        }
        if (start.equals("RIFF")) {
            return "wav";
        }
        throw ServiceException.refused(service, "sent something that is not MP3 audio");
    }
}
