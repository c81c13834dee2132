package dev.bowerbird.render.model;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Writes small models. */
public final class Glb {
    private Glb() {}

    /** A ball whose front (+z) has one colour and whose back has another. */
    public static byte[] ball(int front, int back) {
        return ball(front, back, json -> json);
    }

    /** With its JSON changed before it is packed. */
    public static byte[] ball(int front, int back, UnaryOperator<String> change) {
        int steps = 16;
        int vertices = (steps + 1) * (steps + 1);
        ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < vertices; vertex++) {
            float u = vertex % (steps + 1) / (float) steps;
            float v = Math.floorDiv(vertex, steps + 1) / (float) steps;
            double ring = Math.sin(Math.PI * v);
            data.putFloat((float) (ring * Math.cos(2 * Math.PI * u)))
                    .putFloat((float) Math.cos(Math.PI * v))
                    .putFloat((float) (ring * Math.sin(2 * Math.PI * u)));
            data.putFloat(u).putFloat(v);
        }
        int indices = data.position();
        for (int quad = 0; quad < steps * steps; quad++) {
            int corner = quad + quad / steps;
            IntStream.of(0, 1, steps + 1, 1, steps + 2, steps + 1)
                    .forEach(offset -> data.putShort((short) (corner + offset)));
        }
        int image = data.position();
        data.put(halves(front, back));
        String json = """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                 "nodes": [{"children": [1], "translation": [40, 0, 0]}, {"mesh": 0, "scale": [3, 3, 3]}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": %1$d, "type": "VEC3"},
                               {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": %1$d, "type": "VEC2"},
                               {"bufferView": 1, "componentType": 5123, "count": %2$d, "type": "SCALAR"}],
                 "bufferViews": [{"buffer": 0, "byteLength": %3$d, "byteStride": 20},
                                 {"buffer": 0, "byteOffset": %3$d, "byteLength": %4$d},
                                 {"buffer": 0, "byteOffset": %5$d, "byteLength": %6$d}],
                 "buffers": [{"byteLength": %7$d}]}
                """.formatted(
                vertices, steps * steps * 6, indices, image - indices, image, data.position() - image, data.position());
        return packed(change.apply(json), Arrays.copyOf(data.array(), Math.ceilDiv(data.position(), 4) * 4));
    }

    private static byte[] packed(String json, byte[] data) {
        byte[] text = (json + " ".repeat(Math.floorMod(-json.length(), 4))).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put("JSON".getBytes(StandardCharsets.US_ASCII)).put(text);
        file.putInt(data.length)
                .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
                .put(data);
        return file.array();
    }

    private static byte[] halves(int left, int right) {
        BufferedImage texture = new BufferedImage(64, 1, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(x -> texture.setRGB(x, 0, x < 32 ? left : right));
        var png = new ByteArrayOutputStream();
        try {
            ImageIO.write(texture, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
