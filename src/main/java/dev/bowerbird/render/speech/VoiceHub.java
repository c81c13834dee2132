package dev.bowerbird.render.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Piper voices that are installed, and those that the model hub offers. Blocks. */
public final class VoiceHub {
    @RegisterForReflection
    public record Entry(String name, String language, long megabytes, boolean installed, VoiceLicence licence) {}

    private static final String CARD = "MODEL_CARD";
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_-]+");
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration DOWNLOAD_LIMIT = Duration.ofMinutes(30);
    private static final long MOST_TEXT_BYTES = 8_000_000;
    private static final long MOST_MODEL_BYTES = 1_000_000_000;

    private final Path folder;
    private final String repository;

    /** @param hub without a slash at its end */
    public VoiceHub(Path folder, URI hub) {
        this.folder = folder;
        this.repository = hub + "/rhasspy/piper-voices/resolve/main/";
    }

    /** Asks nothing of the hub. */
    public List<Entry> installed() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (VoiceModel model : VoiceModel.installed(folder)) {
            Path card = cardOf(model.name());
            entries.add(new Entry(
                    model.name(),
                    model.language().toLanguageTag(),
                    Files.size(model.file()) / 1_000_000,
                    true,
                    VoiceLicence.of(model.name(), Files.exists(card) ? Files.readString(card) : "")));
        }
        return entries;
    }

    /** Those of one language, whatever the region. */
    public List<Entry> offered(Locale language) {
        return catalogue()
                .filter(voice -> voice.at("/language/family").asText().equals(language.getLanguage()))
                .map(voice -> entry(voice, card(voice)))
                .toList();
    }

    /** Refuses a voice whose terms are not plainly free, unless the owner has accepted them. */
    public Entry fetch(String name, boolean accepted) throws IOException {
        JsonNode voice = catalogue()
                .filter(each -> each.path("key").asText().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The hub has no voice \"%s\". List those of a language with: bowerbird voices German"
                                .formatted(name)));
        String card = card(voice);
        Entry entry = entry(voice, card);
        if (!entry.licence().clear() && !accepted) {
            throw new BadInputException(("It is not clear that %s may speak in published videos. Its licence: %s "
                            + "If you have checked that it may, add --accept-licence.")
                    .formatted(entry.name(), entry.licence().terms().replaceFirst("\\.?$", ".")));
        }
        WholeFiles.write(cardOf(entry.name()), card);
        // The model comes last, since it marks a voice as installed.
        for (String ending : List.of(".onnx.json", ".onnx")) {
            download(voice, ending, folder.resolve(entry.name() + ending));
        }
        return entry(voice, card);
    }

    private Entry entry(JsonNode voice, String card) {
        String name = voice.path("key").asText();
        return new Entry(
                name,
                voice.at("/language/code").asText().replace('_', '-'),
                voice.path("files")
                                .valueStream()
                                .mapToLong(file -> file.path("size_bytes").asLong())
                                .sum()
                        / 1_000_000,
                Files.exists(folder.resolve(name + ".onnx")),
                VoiceLicence.of(name, card));
    }

    private Stream<JsonNode> catalogue() {
        try {
            return Json.mapper()
                    .readTree(text("voices.json").orElseThrow(() -> new IOException("it has no list of voices")))
                    .valueStream()
                    .filter(voice ->
                            PLAIN_NAME.matcher(voice.path("key").asText()).matches());
        } catch (IOException e) {
            throw new WorkFailedException("The model hub gave no list of voices. Check BOWERBIRD_MODEL_HUB.", e);
        }
    }

    /** Empty when the hub has none. */
    private String card(JsonNode voice) {
        return file(voice, CARD).flatMap(file -> text(file.getKey())).orElse("");
    }

    private Path cardOf(String name) {
        return folder.resolve(name + "." + CARD);
    }

    private static Optional<Map.Entry<String, JsonNode>> file(JsonNode voice, String ending) {
        return voice.path("files")
                .propertyStream()
                .filter(file -> file.getKey().endsWith(ending))
                .findFirst();
    }

    private void download(JsonNode voice, String ending, Path target) throws IOException {
        Map.Entry<String, JsonNode> file = file(voice, ending)
                .orElseThrow(() -> new WorkFailedException("The hub lists no %s.".formatted(target.getFileName())));
        Path part = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            int status = get(
                            file.getKey(),
                            BodyHandlers.limiting(BodyHandlers.ofFile(part), MOST_MODEL_BYTES),
                            DOWNLOAD_LIMIT)
                    .statusCode();
            if (status != 200) {
                throw new WorkFailedException(
                        "The model hub answered HTTP %d for %s. Try again later, or take another voice."
                                .formatted(status, target.getFileName()));
            }
            if (!md5(part).equals(file.getValue().path("md5_digest").asText())) {
                throw new WorkFailedException("%s arrived damaged. Try again.".formatted(target.getFileName()));
            }
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private Optional<String> text(String path) {
        HttpResponse<String> reply =
                get(path, BodyHandlers.limiting(BodyHandlers.ofString(), MOST_TEXT_BYTES), PATIENCE);
        return reply.statusCode() == 200 ? Optional.of(reply.body()) : Optional.empty();
    }

    private <T> HttpResponse<T> get(String path, HttpResponse.BodyHandler<T> body, Duration limit) {
        URI address = URI.create(
                repository + URLEncoder.encode(path, StandardCharsets.UTF_8).replace("%2F", "/"));
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        try {
            return client.sendAsync(
                            HttpRequest.newBuilder(address).timeout(PATIENCE).build(), body)
                    .get(limit.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new WorkFailedException(
                    "The model hub at %s did not answer. Check the network.".formatted(address.getHost()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException("The download was interrupted.", e);
        } finally {
            client.shutdownNow();
        }
    }

    /** The hub's list gives no better digest. */
    private static String md5(Path file) throws IOException {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("MD5"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IOException("this Java has no MD5", e);
        }
    }
}
