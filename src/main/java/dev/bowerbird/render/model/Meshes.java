package dev.bowerbird.render.model;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MathUtils;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the triangles of a model's first scene, each moved to where its node puts it. */
final class Meshes {
    private static final int MOST_TRIANGLES = 500_000;
    private static final int MOST_VERTICES = 3 * MOST_TRIANGLES;
    private static final int DEEPEST = 200;
    private static final double GAMMA = 2.2;

    private final List<Mesh> meshes = new ArrayList<>();
    private final IdentityHashMap<ImageModel, Texture> textures = new IdentityHashMap<>();
    private final Set<NodeModel> visited = new HashSet<>();
    private long triangles;
    private long vertices;

    private Meshes() {}

    /** Never empty. The reason of a failure is fit to show. */
    static List<Mesh> of(Path file) throws IOException {
        Meshes gathered = new Meshes();
        try {
            GltfModel model = GlbFile.read(file);
            for (NodeModel root : model.getSceneModels().stream()
                    .limit(1)
                    .flatMap(scene -> scene.getNodeModels().stream())
                    .toList()) {
                gathered.visit(root, MathUtils.createIdentity4x4(), 0);
            }
        } catch (RuntimeException e) {
            throw new IOException("it is damaged", e);
        }
        if (gathered.triangles == 0) {
            throw new IOException("it holds no triangles");
        }
        return gathered.meshes;
    }

    private void visit(NodeModel node, float[] outer, int depth) throws IOException {
        if (!visited.add(node) || depth > DEEPEST) {
            throw new IOException("its parts hold each other in a circle, or too deeply");
        }
        float[] placing = new float[16];
        MathUtils.mul4x4(outer, node.computeLocalTransform(null), placing);
        for (MeshModel mesh : node.getMeshModels()) {
            for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
                if (primitive.getMode() == GltfConstants.GL_TRIANGLES
                        && primitive.getAttributes().containsKey("POSITION")) {
                    add(primitive, placing);
                }
            }
        }
        for (NodeModel child : node.getChildren()) {
            visit(child, placing, depth + 1);
        }
    }

    private void add(MeshPrimitiveModel primitive, float[] placing) throws IOException {
        Map<String, AccessorModel> attributes = primitive.getAttributes();
        int count = Objects.requireNonNull(attributes.get("POSITION")).getCount();
        int[] corners = corners(primitive.getIndices(), count);
        triangles += corners.length / 3;
        vertices += count;
        if (triangles > MOST_TRIANGLES || vertices > MOST_VERTICES) {
            throw new IOException("it has over %d triangles, so simplify it".formatted(MOST_TRIANGLES));
        }
        float[] points = moved(floats(attributes.get("POSITION"), count, 3, 0), placing, 1);
        float[] normals = moved(floats(attributes.get("NORMAL"), count, 3, 0), forNormals(placing), 0);
        MaterialModelV2 material =
                primitive.getMaterialModel() instanceof MaterialModelV2 given ? given : new MaterialModelV2();
        float[] places = floats(
                attributes.get("TEXCOORD_" + Objects.requireNonNullElse(material.getBaseColorTexcoord(), 0)),
                count,
                2,
                0);
        float[] tints = floats(attributes.get("COLOR_0"), count, 3, 1);
        for (int index = 0; index < tints.length; index++) {
            // The file's colours are linear light, and its textures are not.
            tints[index] = (float)
                    Math.pow(Math.clamp(tints[index] * material.getBaseColorFactor()[index % 3], 0, 1), 1 / GAMMA);
        }
        meshes.add(new Mesh(
                points, normals, places, tints, corners, texture(material), 1 - material.getRoughnessFactor()));
    }

    private Texture texture(MaterialModelV2 material) throws IOException {
        if (material.getBaseColorTexture() == null) {
            return Texture.WHITE;
        }
        ImageModel image = material.getBaseColorTexture().getImageModel();
        Texture known = textures.get(image);
        if (known == null) {
            ByteBuffer data = image.getImageData();
            byte[] file = new byte[data.remaining()];
            data.get(file);
            known = Texture.decode(file);
            textures.put(image, known);
        }
        return known;
    }

    private static int[] corners(@Nullable AccessorModel indices, int vertices) throws IOException {
        if (indices == null) {
            return IntStream.range(0, vertices).toArray();
        }
        AccessorData data = indices.getAccessorData();
        int[] corners = IntStream.range(0, indices.getCount())
                .map(index -> switch (data) {
                    case AccessorByteData bytes -> bytes.getInt(index);
                    case AccessorShortData shorts -> shorts.getInt(index);
                    default -> ((AccessorIntData) data).get(index);
                })
                .toArray();
        if (IntStream.of(corners).anyMatch(corner -> corner < 0 || corner >= vertices)) {
            throw new IOException("it is damaged");
        }
        return corners;
    }

    private static float[] floats(@Nullable AccessorModel accessor, int count, int width, float usual) {
        float[] values = new float[count * width];
        Arrays.fill(values, usual);
        if (accessor != null) {
            AccessorData data = accessor.getAccessorData();
            for (int index = 0; index < values.length; index++) {
                values[index] = switch (data) {
                    case AccessorByteData bytes -> bytes.getInt(index / width, index % width) / 255f;
                    case AccessorShortData shorts -> shorts.getInt(index / width, index % width) / 65_535f;
                    default -> ((AccessorFloatData) data).get(index / width, index % width);
                };
            }
        }
        return values;
    }

    private static float[] forNormals(float[] placing) {
        float[] inverse = new float[16];
        float[] transposed = new float[16];
        MathUtils.invert4x4(placing, inverse);
        MathUtils.transpose4x4(inverse, transposed);
        return transposed;
    }

    /** In place. The weight is 1 for points, and 0 for directions. */
    private static float[] moved(float[] triples, float[] matrix, float weight) {
        for (int at = 0; at < triples.length; at += 3) {
            float x = triples[at];
            float y = triples[at + 1];
            float z = triples[at + 2];
            for (int axis = 0; axis < 3; axis++) {
                triples[at + axis] =
                        matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis] * weight;
            }
        }
        return triples;
    }
}
