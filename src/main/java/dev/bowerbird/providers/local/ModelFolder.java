package dev.bowerbird.providers.local;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.providers.local.onnx.Conversion;
import dev.bowerbird.providers.local.onnx.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** Models as their makers publish them, each in a folder of its name. They are converted and loaded on first use. */
final class ModelFolder implements LocalModels {
    private static final Logger LOG = Logger.getLogger(ModelFolder.class);
    private static final String TOKENIZER = "tokenizer.json";
    private static final List<String> FILES = List.of(Conversion.CONFIG, TOKENIZER, Conversion.WEIGHTS);

    /** To be raised when the conversion changes, so that what was converted before is not used. */
    private static final int CONVERSION = 2;

    /** A meaning takes 3 kB. */
    private static final int REMEMBERED = 8000;

    private final Path folder;
    private final Path converted;
    private final Map<LocalModel, Optional<Network>> loaded = new ConcurrentHashMap<>();
    private final Map<LocalModel, String> failures = new ConcurrentHashMap<>();

    // Drafts of one item share most of their sentences, and every cycle meets the same topics again.
    private final Cache<String, Meaning> meanings =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();
    private final Cache<String, float[]> phrasings =
            Caffeine.newBuilder().maximumSize(REMEMBERED / 4).build();
    private final Cache<String, Entailment.Odds> odds =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();

    ModelFolder(Path folder, Path converted) {
        this.folder = folder;
        this.converted = converted;
    }

    @Override
    public Optional<Embedder> embedder() {
        return network(LocalModel.EMBEDDING)
                .map(network -> text -> meanings.get(Hashes.of(text), _ -> new Meaning(half(0, network.read(text)))));
    }

    @Override
    public Optional<Phrasings> phrasings() {
        return network(LocalModel.EMBEDDING)
                .map(network -> text -> phrasings
                        .get(Hashes.of(text), _ -> half(1, network.read(text)))
                        .clone());
    }

    @Override
    public Optional<Entailment> entailment() {
        return network(LocalModel.ENTAILMENT)
                .map(network -> (evidence, claim) -> odds.get(Hashes.of(evidence) + Hashes.of(claim), _ -> {
                    float[] classes = network.read(evidence, claim);
                    return new Entailment.Odds(classes[0], classes[1], classes[2]);
                }));
    }

    @Override
    public Optional<String> problem(LocalModel model) {
        return FILES.stream()
                .map(home(model)::resolve)
                .filter(file -> !Files.isRegularFile(file))
                .findFirst()
                .map(file -> "%s is missing. Run ./bowerbird setup, or copy it from the model %s."
                        .formatted(file, model.published()))
                .or(() -> Optional.ofNullable(failures.get(model)));
    }

    private Optional<Network> network(LocalModel model) {
        return problem(model).isPresent() ? Optional.empty() : loaded.computeIfAbsent(model, this::load);
    }

    private Optional<Network> load(LocalModel model) {
        Path home = home(model);
        try {
            Path target = converted.resolve(model.label() + "-" + fingerprint(home.resolve(Conversion.WEIGHTS)));
            if (!Conversion.done(target)) {
                Conversion.convert(model.architecture(), home, target);
            }
            return Optional.of(new Network(model.architecture(), target, home.resolve(TOKENIZER), model.mostTokens()));
        } catch (IOException | RuntimeException | LinkageError e) {
            String failure = "The model in %s does not load (%s). Delete that folder and run ./bowerbird setup."
                    .formatted(home, Failures.describe(e));
            LOG.warn(failure);
            failures.put(model, failure);
            return Optional.empty();
        }
    }

    private Path home(LocalModel model) {
        return folder.resolve(model.label());
    }

    private static float[] half(int which, float[] output) {
        int width = output.length / 2;
        return Arrays.copyOfRange(output, which * width, (which + 1) * width);
    }

    private static String fingerprint(Path weights) throws IOException {
        return Long.toHexString(Hashes.seed(CONVERSION, Files.size(weights), Files.getLastModifiedTime(weights)));
    }
}
