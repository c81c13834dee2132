package dev.bowerbird.ideas.likeness;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.providers.local.Meaning;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How alike two texts are: by meaning where the embedding model is at hand and both are English, and otherwise by words.
 * The model is loaded when it is first needed, so every method blocks.
 */
public final class Likeness {
    public static final Likeness OF_WORDS = new Likeness(Optional::empty);

    /** The model hardly tells "5 killed" from "17 killed", and people do. */
    private static final double WITH_OTHER_NUMBERS = 0.8;

    /** Below this, no two texts were found to say the same. */
    private static final double RELATED = 0.55;

    private static final int REMEMBERED = 4000;
    private static final String AFTER_A_HEADING = ": ";

    private final Supplier<Optional<Embedder>> source;
    private final Cache<String, Optional<Meaning>> meanings =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();
    private Optional<Embedder> embedder = Optional.empty();
    private boolean asked;

    /** @param source is asked once at most */
    public Likeness(Supplier<Optional<Embedder>> source) {
        this.source = source;
    }

    /** With meanings kept in a folder from one run to the next. */
    public static Likeness stored(LocalModels models, Path folder) {
        return new Likeness(() -> models.embedder().map(model -> new StoredMeanings(model, folder)));
    }

    /** From 0, for nothing in common, to 1. */
    public double between(String one, String other) {
        return cosine(one, other)
                .map(cosine -> Contrast.inNumbers(one, other) ? WITH_OTHER_NUMBERS * cosine : cosine)
                .orElseGet(() -> Similarity.of(one).to(Similarity.of(other)));
    }

    /**
     * {@link #between} as evidence that one text says the other in new words. It is 0 where meaning is not known, and
     * where it misleads: the model finds "the north pole of Mars" closer to the south pole than to most rewordings.
     */
    public double asRewording(String one, String other) {
        if (cosine(one, other).orElse(0.0) < RELATED) {
            return 0;
        }
        int heading = one.indexOf(AFTER_A_HEADING) + AFTER_A_HEADING.length();
        if (heading > AFTER_A_HEADING.length() && other.startsWith(one.substring(0, heading))) {
            return asRewording(one.substring(heading), other.substring(heading));
        }
        return Contrast.inNumbers(one, other) || Contrast.inOneWord(one, other) ? 0 : between(one, other);
    }

    /** Empty without the model, and for what is not English. */
    public Optional<Meaning> meaning(String text) {
        return embedder()
                .flatMap(model -> meanings.get(
                        text, _ -> English.couldBe(text) ? Optional.of(model.meaning(text)) : Optional.empty()));
    }

    public boolean knowsMeanings() {
        return embedder().isPresent();
    }

    private Optional<Double> cosine(String one, String other) {
        return meaning(one).flatMap(first -> meaning(other).map(second -> Math.max(0, first.to(second))));
    }

    private synchronized Optional<Embedder> embedder() {
        if (!asked) {
            embedder = source.get();
            asked = true;
        }
        return embedder;
    }
}
