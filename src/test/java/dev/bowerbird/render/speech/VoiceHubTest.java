package dev.bowerbird.render.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoiceHubTest {
    private static final String ROOT = "/rhasspy/piper-voices/resolve/main/";
    private static final String SETTINGS = "{\"language\": {\"code\": \"pt_PT\"}}";
    private static final String CARD = "# Model card\n\n## Dataset\n\n* License: %s\n\n## Training\n\n%s\n";

    private final StrictService server = new StrictService();
    private final Map<String, Object> catalogue = new TreeMap<>();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aFreeVoiceIsInstalledWithItsCard() throws Exception {
        offer("pt_PT-tugão-medium", CARD.formatted("CC0", "Trained from scratch."));

        assertThat(hub().offered(Locale.of("pt", "BR"))).singleElement().matches(voice -> !voice.installed());
        assertThat(hub().offered(Locale.GERMAN)).isEmpty();
        VoiceHub.Entry fetched = hub().fetch("pt_pt-tugão-medium", false);

        assertThat(fetched)
                .isEqualTo(new VoiceHub.Entry(
                        "pt_PT-tugão-medium", "pt-PT", 0, true, new VoiceLicence("CC0. Trained from scratch.", true)));
        assertThat(hub().installed()).containsExactly(fetched);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CC0             | Finetuned from U.S. English lessac voice. | lessac
            CC BY-NC-SA 4.0 | Trained from scratch.                     | BY-NC
            See URL         | Trained from scratch.                     | See URL
            """)
    void termsThatAreNotPlainlyFreeMustBeAccepted(String licence, String training, String shown) throws Exception {
        offer("pt_PT-a-low", CARD.formatted(licence, training));

        assertThatThrownBy(() -> hub().fetch("pt_PT-a-low", false)).hasMessageContainingAll(shown, "--accept-licence");
        assertThat(folder).isEmptyDirectory();
        assertThat(hub().fetch("pt_PT-a-low", true).installed()).isTrue();
    }

    @Test
    void aDamagedModelIsNotInstalledAndAMissingCardLeavesTheTermsUnknown() throws Exception {
        offer("pt_PT-a-low", "");
        server.on("GET .*MODEL_CARD", _ -> Answer.json(404, "{}"));
        server.on("GET .*\\.onnx", _ -> Answer.bytes("application/octet-stream", new byte[3]));

        assertThat(hub().offered(Locale.of("pt")).getFirst().licence().terms()).startsWith("unknown");
        assertThatThrownBy(() -> hub().fetch("pt_PT-a-low", true)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> hub().fetch("../x", true)).hasMessageContaining("has no voice");
        assertThat(hub().installed()).isEmpty();
    }

    private VoiceHub hub() {
        return new VoiceHub(folder, server.url());
    }

    private void offer(String name, String card) throws NoSuchAlgorithmException {
        Map<String, Object> files = new TreeMap<>();
        for (var file : Map.of(name + ".onnx", "weights", name + ".onnx.json", SETTINGS, "MODEL_CARD", card)
                .entrySet()) {
            byte[] bytes = file.getValue().getBytes(StandardCharsets.UTF_8);
            String md5 =
                    HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(bytes));
            files.put("pt/" + file.getKey(), Map.of("size_bytes", bytes.length, "md5_digest", md5));
            server.file(ROOT + "pt/" + file.getKey(), "application/octet-stream", bytes);
        }
        catalogue.put(name, Map.of("key", name, "language", Map.of("code", "pt_PT", "family", "pt"), "files", files));
        server.on("GET " + ROOT + "voices.json", _ -> Answer.json(200, catalogue));
    }
}
