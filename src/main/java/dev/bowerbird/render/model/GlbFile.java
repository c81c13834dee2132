package dev.bowerbird.render.model;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens a binary glTF 2 file within limits. Nothing that it points to outside itself is read. */
@RegisterForReflection(targets = GlTF.class, registerFullHierarchy = true)
final class GlbFile {
    private static final int MOST_MEGABYTES = 64;
    private static final int MOST_NODES = 5000;
    private static final int MOST_IMAGES = 24;

    /** Of all accessors together. One can claim any count without holding the bytes. */
    private static final long MOST_ELEMENTS = 12_000_000;

    private GlbFile() {}

    static GltfModel read(Path file) throws IOException {
        if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
            throw new IOException("it is over the limit of %d MB".formatted(MOST_MEGABYTES));
        }
        GltfAssetV2 asset = asset(file);
        check(asset.getGltf());
        return GltfModels.create(asset);
    }

    private static GltfAssetV2 asset(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            if (new GltfAssetReader().readWithoutReferences(in) instanceof GltfAssetV2 asset) {
                return asset;
            }
        } catch (IOException e) {
            throw new IOException("it is damaged", e);
        }
        throw new IOException("it is not glTF 2");
    }

    private static void check(GlTF gltf) throws IOException {
        List<String> required = all(gltf.getExtensionsRequired())
                .filter(name -> !name.startsWith("KHR_materials_"))
                .toList();
        if (!required.isEmpty()) {
            throw new IOException(
                    "it needs %.60s, so export it without compression or extensions".formatted(required.getFirst()));
        }
        if (all(gltf.getBuffers()).anyMatch(buffer -> buffer.getUri() != null)
                || all(gltf.getImages()).anyMatch(image -> image.getUri() != null)) {
            throw new IOException("it points to other files, so export it with everything embedded");
        }
        long elements = all(gltf.getAccessors())
                .mapToLong(accessor -> Math.abs((long) accessor.getCount()))
                .sum();
        if (elements > MOST_ELEMENTS
                || all(gltf.getNodes()).count() > MOST_NODES
                || all(gltf.getImages()).count() > MOST_IMAGES) {
            throw new IOException("it has too many vertices, parts or textures, so simplify it");
        }
    }

    private static <T> Stream<T> all(@Nullable List<T> list) {
        return Stream.ofNullable(list).flatMap(Collection::stream);
    }
}
