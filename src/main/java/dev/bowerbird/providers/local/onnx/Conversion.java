package dev.bowerbird.providers.local.onnx;

import dev.bowerbird.core.Json;
import dev.bowerbird.core.Scratch;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Turns a published model into ONNX, since its makers' own files are the only ones that every mirror of the hub has. */
public final class Conversion {
    public static final String WEIGHTS = "model.safetensors";
    public static final String CONFIG = "config.json";

    private Conversion() {}

    public static boolean done(Path target) {
        return Files.exists(target.resolve(Graph.FILE));
    }

    /** The target folder appears whole or not at all, even if two processes convert at once. */
    public static void convert(Architecture architecture, Path published, Path target) throws IOException {
        Path part = target.resolveSibling("%s.%s.part".formatted(target.getFileName(), UUID.randomUUID()));
        try (Scratch scratch = Scratch.at(part)) {
            Layers.Shape shape =
                    Json.mapper().readValue(published.resolve(CONFIG).toFile(), Layers.Shape.class);
            try (Graph graph = new Graph(scratch.folder())) {
                Layers layers = new Layers(graph, new Checkpoint(published.resolve(WEIGHTS)), shape);
                graph.finish(architecture.build(graph, layers));
            }
            Files.move(scratch.folder(), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            if (!done(target)) {
                throw e;
            }
        }
    }
}
