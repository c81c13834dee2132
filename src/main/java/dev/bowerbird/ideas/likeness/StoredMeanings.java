package dev.bowerbird.ideas.likeness;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Meaning;
import java.io.File;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Keeps each meaning in a file, since a run is a new process and meets the same topics as the one before. */
public final class StoredMeanings implements Embedder {
    private static final Logger LOG = Logger.getLogger(StoredMeanings.class);

    /** A file takes 4 kB. */
    private static final int MOST_FILES = 10_000;

    private static final String PROBE = "A bowerbird collects blue things.";
    private static final int SIGNS_OF_A_MODEL = 24;

    private final Embedder model;
    private final Path folder;
    private final int dimensions;

    /** Blocks. The folder is a cache, and may be deleted at any time. */
    public StoredMeanings(Embedder model, Path folder) {
        this(model, folder, MOST_FILES);
    }

    StoredMeanings(Embedder model, Path folder, int mostFiles) {
        float[] probe = model.meaning(PROBE).direction();
        this.model = model;
        this.dimensions = probe.length;
        this.folder = folder.resolve(signature(probe));
        prune(mostFiles);
    }

    @Override
    public Meaning meaning(String text) {
        Path file = folder.resolve(Hashes.of(text));
        return stored(file).orElseGet(() -> store(model.meaning(text), file));
    }

    /** Tells models apart by what they make of one sentence. The signs do not depend on a processor's rounding. */
    private static String signature(float[] probe) {
        int signs = 0;
        for (int index = 0; index < Math.min(SIGNS_OF_A_MODEL, probe.length); index++) {
            signs = signs << 1 | (probe[index] > 0 ? 1 : 0);
        }
        return "%d-%06x".formatted(probe.length, signs);
    }

    private Optional<Meaning> stored(Path file) {
        try {
            float[] direction = new float[dimensions];
            ByteBuffer.wrap(Base64.getDecoder().decode(Files.readAllBytes(file)))
                    .asFloatBuffer()
                    .get(direction);
            return Optional.of(new Meaning(direction)).filter(meaning -> meaning.to(meaning) > 0.99);
        } catch (IOException | IllegalArgumentException | BufferUnderflowException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private synchronized Meaning store(Meaning meaning, Path file) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * dimensions);
        bytes.asFloatBuffer().put(meaning.direction());
        try {
            WholeFiles.write(file, Base64.getEncoder().encodeToString(bytes.array()));
        } catch (IOException e) {
            LOG.debugf(e, "%s was not written, so the next run works it out again.", file);
        }
        return meaning;
    }

    /** Drops the older half. What is still in use is worked out once more. */
    private void prune(int mostFiles) {
        File[] files = folder.toFile().listFiles();
        if (files == null || files.length <= mostFiles) {
            return;
        }
        Arrays.stream(files)
                .map(file -> Map.entry(file, file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .limit(files.length - mostFiles / 2)
                .forEach(old -> old.getKey().delete());
    }
}
