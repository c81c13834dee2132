package dev.bowerbird.production.readers;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.local.Phrasings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Fits the judge to a file of headline tests. It draws no random numbers, and it blocks. */
public final class Fitting {
    // Chosen by cross-validation, without the held-out stories.
    private static final double PENALTY_BY_PHRASING = 26;
    private static final double PENALTY_BY_WORDS = 70;

    /** Both accuracies are on the held-out stories' sound tests, by weights that were fitted without those stories. */
    @RegisterForReflection
    public record Report(
            int trials,
            int headlines,
            @JsonProperty("held_out_trials") int heldOutTrials,
            @JsonProperty("with_embedding") Accuracy withEmbedding,
            @JsonProperty("words_only") Accuracy wordsOnly) {}

    private final List<Trial> all;
    private final List<Trial> heldOut;
    private final List<Trial> rest;
    private final Map<String, Features> words = new HashMap<>();
    private final Map<String, Features> phrasings = new HashMap<>();
    private int width;

    /** Refuses a file that is too small to measure the result on. */
    public Fitting(Path file) {
        all = Trials.read(file);
        heldOut = all.stream().filter(trial -> trial.heldOut() && trial.sound()).toList();
        rest = all.stream().filter(trial -> !trial.heldOut()).toList();
        if (rest.isEmpty() || Accuracy.of(heldOut, _ -> 0).isEmpty()) {
            throw new BadInputException(
                    "%s has %d tests that vary the headline over one image, too few to fit and to measure. Give more."
                            .formatted(file, all.size()));
        }
    }

    /** Each is read once by the embedding model, which takes nearly all of the time. */
    public List<String> headlines() {
        return all.stream()
                .flatMap(trial -> trial.arms().stream())
                .map(Trial.Arm::headline)
                .distinct()
                .toList();
    }

    /** Measures on the held-out stories, then writes weights that are fitted to all. */
    public Report fit(Phrasings model, Path weights) throws IOException {
        for (String headline : headlines()) {
            float[] phrasing = model.of(headline);
            width = phrasing.length;
            phrasings.put(headline, Features.of(phrasing));
            words.put(headline, WordFeatures.of(headline));
        }
        Weights blind = fittedTo(rest);
        Files.write(weights, fittedTo(all).bytes());
        return new Report(
                all.size(),
                words.size(),
                heldOut.size(),
                accuracy(blind.byPhrasing(), phrasings::get),
                accuracy(blind.byWords(), words::get));
    }

    private Weights fittedTo(List<Trial> trials) {
        return new Weights(
                Regression.fit(trials, phrasings::get, width, PENALTY_BY_PHRASING),
                Regression.fit(trials, words::get, WordFeatures.COLUMNS, PENALTY_BY_WORDS));
    }

    private Accuracy accuracy(Scorer scorer, Function<String, Features> features) {
        return Accuracy.of(heldOut, headline -> scorer.of(features.apply(headline)))
                .orElseThrow();
    }
}
